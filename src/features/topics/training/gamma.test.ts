import { expect, test } from "vitest";
import { computeDigamma, computeLogGamma } from "./gamma";

test("computeLogGamma matches factorials and √π, and satisfies its recurrence from 1e-6 to 8e6", () => {
  expect(computeLogGamma(0.5)).toBeCloseTo(Math.log(Math.PI) / 2, 12);
  expect(computeLogGamma(21)).toBeCloseTo(Math.log(2432902008176640000), 11);
  for (const x of [1e-6, 0.3, 15.5, 1e4, 8e6])
    expect(computeLogGamma(x + 1) - computeLogGamma(x)).toBeCloseTo(Math.log(x), 6);
});

test("computeDigamma matches Euler's constant and satisfies its recurrence", () => {
  expect(computeDigamma(1)).toBeCloseTo(-0.5772156649015329, 12);
  for (const x of [1e-6, 0.3, 15.5, 1e4, 8e6])
    expect(x * (computeDigamma(x + 1) - computeDigamma(x))).toBeCloseTo(1, 6);
});
