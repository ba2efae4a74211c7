import type { ReactNode } from "react";

/** User-supplied text, in the serif font and bidi-isolated so that its direction does not affect adjacent text. */
export const Text = ({ children }: { children: ReactNode }) => <bdi className="text">{children}</bdi>;

/** Applies `Text`'s bidi isolation to a plain string, such as a label or title. */
export const isolateBidi = (text: string | number) =>
  /[^\p{Script=Latin}\p{ASCII}\p{P}]/u.test(String(text)) ? `\u2068${text}\u2069` : String(text);

/** Truncates an SVG label, where CSS cannot add an ellipsis. */
export const truncateLabel = (text: string, maxLength: number) =>
  text.length <= maxLength ? text : text.replace(new RegExp(`(?<=^.{${maxLength}}).{2,}`, "su"), "…");

/** Like `truncateLabel`, but keeps the label's end, which often has the number that tells two labels apart. */
export function truncateMiddle(text: string, maxLength: number) {
  const characters = Array.from(text);
  if (characters.length <= maxLength) return text;
  const tailLength = Math.floor(maxLength / 4);
  return `${characters.slice(0, maxLength - tailLength - 1).join("")}…${characters.slice(-tailLength).join("")}`;
}
