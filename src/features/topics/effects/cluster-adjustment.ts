// The bias-reduced cluster-robust variance CR2, with Satterthwaite's degrees of freedom (Bell and McCaffrey 2002).
// In the formulas, X is a cluster's rows of the design matrix, A = (XᵀX)⁻¹ over all rows, and H = XAXᵀ.
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import type { Design } from "./regression";

/** A smaller eigenvalue is rounding error, for a matrix whose diagonal is at most 1. */
const EIGENVALUE_TOLERANCE = 1e-9;

/** Applies `transform` to the eigenvalues of a symmetric matrix. Those that are zero stay zero. */
function decompose(matrix: Matrix): (transform: (eigenvalue: number) => number) => Matrix {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  return (transform) =>
    eigenvectorMatrix
      .clone()
      .mulRowVector(realEigenvalues.map((value) => (value > EIGENVALUE_TOLERANCE ? transform(value) : 0)))
      .mmul(eigenvectorMatrix.transpose());
}

/** Returns the columns that are not zero in the rows from `first` up to `end`, and XᵀX for those alone. */
function computeCrossProducts({ width, columns, values }: Design, first: number, end: number) {
  const indexByColumn = new Map<number, number>();
  for (let i = first * width; i < end * width; i++)
    if (values[i] !== 0 && !indexByColumn.has(columns[i])) indexByColumn.set(columns[i], indexByColumn.size);
  const products = new Matrix(indexByColumn.size, indexByColumn.size);
  for (let start = first * width; start < end * width; start += width)
    for (let i = start; i < start + width; i++)
      for (let j = start; j < start + width; j++) {
        if (values[i] * values[j] === 0) continue;
        const [row, column] = [indexByColumn.get(columns[i])!, indexByColumn.get(columns[j])!];
        products.set(row, column, products.get(row, column) + values[i] * values[j]);
      }
  return { usedColumns: [...indexByColumn.keys()], products };
}

/** Accumulates the clusters of one regression, for its coefficients from `firstColumn` on. */
export class ClusterAdjustment {
  readonly #design: Design;
  readonly #inverse: Matrix;
  readonly #tested: number[];
  /** By coefficient: the trace of Ω, the covariance of the clusters' scores, and the parts of the trace of Ω². */
  readonly #moments: { trace: number; diagonalSum: number; outerProducts: Matrix }[];

  constructor(design: Design, inverse: Float64Array[], firstColumn: number) {
    const { columnCount } = design;
    this.#design = design;
    this.#inverse = new Matrix(inverse);
    this.#tested = Array.from({ length: columnCount - firstColumn }, (_, index) => firstColumn + index);
    this.#moments = this.#tested.map(() => ({
      trace: 0,
      diagonalSum: 0,
      outerProducts: new Matrix(columnCount, columnCount),
    }));
  }

  /**
   * Adds the cluster of the rows from `first` up to `end`. For a coefficient's column a of A, it sets that coefficient's
   * entry of `weights` to a vector b with Xb = (I − H)^(−1/2) Xa. The time does not depend on the square of the rows.
   */
  addCluster(first: number, end: number, weights: Float64Array[]): void {
    const { usedColumns, products } = computeCrossProducts(this.#design, first, end);
    const inverse = this.#inverse.selection(usedColumns, usedColumns);
    // With unit columns, X = Q·root for an orthonormal Q, so H has the eigenvalues of root·A·rootᵀ.
    const norms = products.diag().map(Math.sqrt);
    const transformProducts = decompose(products.clone().divRowVector(norms).divColumnVector(norms));
    const root = transformProducts(Math.sqrt).mulRowVector(norms);
    const rootInverse = transformProducts((value) => 1 / Math.sqrt(value)).divColumnVector(norms);
    const residualMaker = Matrix.eye(usedColumns.length).sub(root.mmul(inverse).mmul(root.transpose()));
    const adjusted = rootInverse
      .mmul(decompose(residualMaker)((value) => 1 / Math.sqrt(value)))
      .mmul(root.mmul(this.#inverse.selection(usedColumns, this.#tested)));
    const projected = products.mmul(adjusted);
    const leveraged = inverse.mmul(projected);
    this.#moments.forEach((moments, coefficient) => {
      const [b, u] = [adjusted.getColumn(coefficient), projected.getColumn(coefficient)];
      const squaredNorm = u.reduce((sum, value, i) => sum + value * b[i], 0);
      const fitted = u.reduce((sum, value, i) => sum + value * leveraged.get(i, coefficient), 0);
      moments.trace += squaredNorm - fitted;
      moments.diagonalSum += squaredNorm * (squaredNorm - 2 * fitted);
      usedColumns.forEach((row, i) => {
        weights[coefficient][row] = b[i];
        usedColumns.forEach((column, j) =>
          moments.outerProducts.set(row, column, moments.outerProducts.get(row, column) + u[i] * u[j]),
        );
      });
    });
  }

  /** Call it after the last cluster. Returns 0 if the residuals say nothing about the coefficient's variance. */
  getDegreesOfFreedom(coefficient: number): number {
    const { trace, diagonalSum, outerProducts } = this.#moments[coefficient];
    const column = this.#tested[coefficient];
    if (trace <= EIGENVALUE_TOLERANCE * this.#inverse.get(column, column)) return 0;
    const product = this.#inverse.mmul(outerProducts);
    return trace ** 2 / (diagonalSum + product.clone().mul(product.transpose()).sum());
  }
}
