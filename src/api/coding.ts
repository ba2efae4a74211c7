// What the engine and the page both need to know about codes.

/** The kind of span of coded passages. Its attributes are `code` and `coder`. */
export const CODING_KIND = "coding";

/** Joins the names in the label of a concordance line that has several codes. */
export const LABEL_SEPARATOR = " + ";

/** The colours that new codes get. Each is visible on a light and on a dark background. */
export const CODE_COLOURS = [
  "#3b7dd8",
  "#e0782f",
  "#3a9d5d",
  "#d64550",
  "#9467bd",
  "#1fa5b5",
  "#c9a010",
  "#d963b0",
  "#8c6d4f",
  "#7f8a99",
];
