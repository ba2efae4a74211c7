/** A placeholder for a missing or invalid number, such as "NaN" or "#N/A". A row that has one is not a header. */
export const INVALID_NUMBER_PLACEHOLDER = /^([-\d.,?]+|nan|n\/?a|#[a-z/\d]+[!?]?)$/i;

/** Whether `cell` is a number, date or time in any format: it starts with a digit and has more digits than letters. */
export function isNumeric(cell = ""): boolean {
  if (cell.length > 60 || !/^\s*[-+−]?\p{Nd}/u.test(cell)) return false;
  return cell.replace(/\P{Nd}/gu, "").length > cell.replace(/\P{L}/gu, "").length;
}
