import { expect, test } from "vitest";
import { moveSelection } from "./selection-keys";

const startsSentence = (position) => [0, 3, 7, 10].includes(position);
const KEYS = { l: [-1, "word"], r: [1, "word"], u: [-1, "sentence"], d: [1, "sentence"] };

/** A capital letter is its arrow key with Shift. The selection starts as the second of three sentences. */
test.each([
  ["r", 7, 7],
  ["l", 2, 2],
  ["R", 3, 7],
  ["d", 7, 9],
  ["dd", 7, 9],
  ["u", 0, 2],
  ["D", 3, 9],
  ["DD", 3, 9],
  ["DU", 3, 6],
  ["UU", 3, 0],
  ["UUD", 3, 3],
  ["rU", 7, 3],
])("the keys %s select from word %i to word %i", (keys, anchor, focus) => {
  const pressKey = (selection, key) => {
    const [direction, unit] = KEYS[key.toLowerCase()];
    return moveSelection(selection, { direction, unit, isExtending: key !== key.toLowerCase() }, 10, startsSentence);
  };
  expect(Array.from(keys).reduce(pressKey, { anchor: 3, focus: 6 })).toEqual({ anchor, focus });
});
