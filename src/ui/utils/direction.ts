const RIGHT_TO_LEFT =
  /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}\p{sc=Samr}\p{sc=Mand}\p{sc=Rohg}]/gu;

/** Returns the direction of the majority of the letters. `dir="auto"` uses the first, which misleads in an excerpt. */
export function detectDirection(text: string): "ltr" | "rtl" {
  const rtlLetterCount = text.match(RIGHT_TO_LEFT)?.length ?? 0;
  return rtlLetterCount > 0 && 2 * rtlLetterCount > (text.match(/\p{L}/gu)?.length ?? 0) ? "rtl" : "ltr";
}
