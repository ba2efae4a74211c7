// Log, log-gamma and digamma from + − × ÷ alone, which round identically in every engine. Math.log does not.

/** Returns the natural logarithm of a positive, finite `x`. */
function computeLog(x: number): number {
  let exponent = 0;
  for (; x > Math.SQRT2; exponent++) x /= 2;
  for (; x < Math.SQRT1_2; exponent--) x *= 2;
  // ln x = 2 artanh z. As |z| < 0.172, the first omitted term is below 10^-18.
  const z = (x - 1) / (x + 1);
  let sum = 0;
  for (let odd = 21; odd > 0; odd -= 2) sum = sum * z * z + 1 / odd;
  return 2 * z * sum + exponent * Math.LN2;
}

/** From this value on, the asymptotic series are accurate to 13 digits. */
const ASYMPTOTIC_MIN = 16;
const HALF_LOG_TWO_PI = 0.9189385332046728;

export function computeDigamma(x: number): number {
  let correction = 0;
  for (; x < ASYMPTOTIC_MIN; x++) correction += 1 / x;
  const s = 1 / (x * x);
  return computeLog(x) - 0.5 / x - s * (1 / 12 - s * (1 / 120 - s * (1 / 252 - s / 240))) - correction;
}

export function computeLogGamma(x: number): number {
  let correction = 1;
  for (; x < ASYMPTOTIC_MIN; x++) correction *= x;
  const s = 1 / (x * x);
  return (
    (x - 0.5) * computeLog(x) -
    x +
    HALF_LOG_TWO_PI +
    (1 / 12 - s * (1 / 360 - s * (1 / 1260 - s / 1680))) / x -
    computeLog(correction)
  );
}
