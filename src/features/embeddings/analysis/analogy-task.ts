// Solves analogies over one chunk of a model's words, on one thread.
import { multiplyMatrices, getRowCount, type Matrix } from "../dense-task";

/**
 * Returns each question's best candidate and its score. `queryVectors` has a row for each of `queryWords`, and each
 * question has the row indexes of a, b and c. `candidates` has a column per word, from `firstCandidate` on.
 */
export function solveAnalogies(
  queryVectors: Matrix,
  queryWords: number[],
  questions: number[][],
  candidates: Matrix,
  firstCandidate: number,
) {
  const { columnCount } = candidates;
  const cosines = multiplyMatrices(queryVectors, candidates);
  const rows = Array.from({ length: getRowCount(queryVectors) }, (_, row) =>
    cosines.subarray(row * columnCount, (row + 1) * columnCount),
  );
  return questions.map((question) => {
    const [a, b, c] = question.map((row) => rows[row]);
    const excludedWords = question.map((row) => queryWords[row]);
    let bestWord = -1;
    let bestScore = -Infinity;
    for (let column = 0; column < columnCount; column++) {
      const score = b[column] - a[column] + c[column];
      if (score <= bestScore || excludedWords.includes(firstCandidate + column)) continue;
      bestWord = firstCandidate + column;
      bestScore = score;
    }
    return { word: bestWord, score: bestScore };
  });
}
