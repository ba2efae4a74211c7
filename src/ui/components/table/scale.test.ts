import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_SCROLL_HEIGHT, rescalePosition } from "./scale";

const LIST_HEIGHT = 10_000_000 * 30;

test("rescalePosition maps both ends of the scroll bar to the ends of the list without scaling", () => {
  expect(
    [0, 90, MAX_SCROLL_HEIGHT - 90, MAX_SCROLL_HEIGHT].map((top) =>
      rescalePosition(top, MAX_SCROLL_HEIGHT, LIST_HEIGHT),
    ),
  ).toEqual([0, 90, LIST_HEIGHT - 90, LIST_HEIGHT]);
});

test("rescalePosition round-trips every list offset through the scroll bar's range", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: LIST_HEIGHT }), (offset) => {
      expect(
        rescalePosition(rescalePosition(offset, LIST_HEIGHT, MAX_SCROLL_HEIGHT), MAX_SCROLL_HEIGHT, LIST_HEIGHT),
      ).toBeCloseTo(offset, 3);
    }),
    { seed: 1 },
  );
});
