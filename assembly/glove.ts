// The inner loop of GloVe (Pennington, Socher and Manning 2014). AdaGrad keeps one sum of squares per row, where
// the paper has one per element.

// Errors are clipped to this magnitude.
const MAX_ERROR: f32 = 5;
// The ratio of a vector's squared gradients to its bias's, which is about the mean square of the vector's elements.
const VECTOR_GRADIENT_SCALE: f32 = 0.05;

/** Returns the sum of the four lanes, in every lane. */
function sumLanes(values: v128): v128 {
  const pairs = f32x4.add(values, f32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.add(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
}

/**
 * Trains on the cells at the addresses from `start` up to `end`, or on their transposes if `transposeOffset` is 4.
 * Returns the sum of their losses.
 */
export function trainCells(table: usize, width: u32, start: usize, end: usize, transposeOffset: usize, rate: f32): f64 {
  const rowBytes: usize = width << 2;
  const tailOffset = rowBytes - 16;
  const gradientScales = f32x4(VECTOR_GRADIENT_SCALE, VECTOR_GRADIENT_SCALE, 1, 1);
  let loss: f64 = 0;
  for (let cell = start; cell < end; cell += 16) {
    const word = table + 2 * load<u32>(cell + transposeOffset) * rowBytes;
    const context = table + (2 * load<u32>(cell + 4 - transposeOffset) + 1) * rowBytes;
    const wordTail = v128.load(word + tailOffset);
    const contextTail = v128.load(context + tailOffset);
    const squares = f32x4.shuffle(wordTail, contextTail, 1, 5, 1, 5);
    const rates = f32x4.div(
      f32x4.splat(rate),
      f32x4.sqrt(f32x4.add(f32x4.splat(1), f32x4.mul(gradientScales, squares))),
    );

    let products = f32x4.splat(0);
    let wordSquares = products;
    let contextSquares = products;
    let offset: usize = 0;
    for (; offset < tailOffset; offset += 16) {
      const w = v128.load(word + offset);
      const c = v128.load(context + offset);
      products = f32x4.add(products, f32x4.mul(w, c));
      wordSquares = f32x4.add(wordSquares, f32x4.mul(w, w));
      contextSquares = f32x4.add(contextSquares, f32x4.mul(c, c));
    }
    const sum = sumLanes(products);
    // `correction` is the proportion of the error that a full step would remove. Above 1, the step is scaled down.
    const squaredNorms = f32x4.replace_lane(
      f32x4.replace_lane(f32x4.splat(1), 0, f32x4.extract_lane(sumLanes(contextSquares), 0)),
      1,
      f32x4.extract_lane(sumLanes(wordSquares), 0),
    );
    const correction = f32x4.mul(sumLanes(f32x4.mul(rates, squaredNorms)), v128.load32_splat(cell, 12));
    const biasError = f32x4.extract_lane(wordTail, 0) + f32x4.extract_lane(contextTail, 0) - load<f32>(cell, 8);
    const error = f32x4.pmin(
      f32x4.splat(MAX_ERROR),
      f32x4.pmax(f32x4.splat(-MAX_ERROR), f32x4.add(sum, f32x4.splat(biasError))),
    );
    const weighted = f32x4.mul(error, v128.load32_splat(cell, 12));
    loss += f32x4.extract_lane(f32x4.mul(weighted, error), 0);

    const gains = f32x4.div(f32x4.mul(weighted, rates), f32x4.pmax(f32x4.splat(1), correction));
    const wordGain = f32x4.shuffle(gains, gains, 0, 0, 0, 0);
    const contextGain = f32x4.shuffle(gains, gains, 1, 1, 1, 1);
    for (offset = 0; offset < tailOffset; offset += 16) {
      const w = v128.load(word + offset);
      const c = v128.load(context + offset);
      v128.store(word + offset, f32x4.sub(w, f32x4.mul(wordGain, c)));
      v128.store(context + offset, f32x4.sub(c, f32x4.mul(contextGain, w)));
    }
    const square = v128.and(f32x4.mul(weighted, weighted), i32x4(-1, 0, 0, 0));
    const descent = f32x4.neg(gains);
    v128.store(word + tailOffset, f32x4.add(wordTail, f32x4.shuffle(descent, square, 2, 4, 5, 5)));
    v128.store(context + tailOffset, f32x4.add(contextTail, f32x4.shuffle(descent, square, 3, 4, 5, 5)));
  }
  return loss;
}
