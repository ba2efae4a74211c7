// The thread pool task of networks.

/** The neighbours of node `n` are `neighbours[offsets[n]]` up to `neighbours[offsets[n + 1]]`. */
export interface Adjacency {
  offsets: Uint32Array;
  neighbours: Uint32Array;
}

const UNREACHED = -1;

/** A breadth-first search that counts the shortest paths from one source, a level at a time. */
class PathSearch {
  readonly #adjacency: Adjacency;
  readonly #distances: Int32Array;
  readonly #pathCounts: Float64Array;
  /** The reached nodes, by ascending distance. */
  readonly #queue: Uint32Array;
  #queueLength = 0;
  /** The edges on shortest paths, each as its nearer and its further node, by ascending distance. */
  readonly #steps: Uint32Array;
  #stepEnd = 0;
  /** By node: its dependency ÷ its number of shortest paths. */
  readonly #ratios: Float64Array;

  constructor(adjacency: Adjacency) {
    const nodeCount = adjacency.offsets.length - 1;
    this.#adjacency = adjacency;
    this.#distances = new Int32Array(nodeCount).fill(UNREACHED);
    this.#pathCounts = new Float64Array(nodeCount);
    this.#ratios = new Float64Array(nodeCount);
    this.#queue = new Uint32Array(nodeCount);
    this.#steps = new Uint32Array(adjacency.neighbours.length + 2);
  }

  /** Finds the nodes at `distance` from the edges of the previous level, which is in the queue from `first`. */
  #expandOutwards(first: number, distance: number): void {
    const { offsets, neighbours } = this.#adjacency;
    const [distances, queue, steps] = [this.#distances, this.#queue, this.#steps];
    let stepEnd = this.#stepEnd;
    for (let index = first, end = this.#queueLength; index < end; index++) {
      const node = queue[index];
      for (let i = offsets[node], last = offsets[node + 1]; i < last; i++) {
        const neighbour = neighbours[i];
        if (distances[neighbour] === UNREACHED) {
          distances[neighbour] = distance;
          queue[this.#queueLength++] = neighbour;
        }
        // The step is always written and only sometimes kept, which avoids an unpredictable branch.
        steps[stepEnd] = node;
        steps[stepEnd + 1] = neighbour;
        stepEnd += 2 * Number(distances[neighbour] === distance);
      }
    }
    this.#stepEnd = stepEnd;
  }

  /** Finds the same nodes from the edges of those that are not yet reached. */
  #expandInwards(distance: number): void {
    const { offsets, neighbours } = this.#adjacency;
    const [distances, steps] = [this.#distances, this.#steps];
    let stepEnd = this.#stepEnd;
    for (let node = 0; node < distances.length; node++) {
      if (distances[node] !== UNREACHED) continue;
      const stepStart = stepEnd;
      for (let i = offsets[node], last = offsets[node + 1]; i < last; i++) {
        steps[stepEnd] = neighbours[i];
        steps[stepEnd + 1] = node;
        stepEnd += 2 * Number(distances[neighbours[i]] === distance - 1);
      }
      if (stepEnd === stepStart) continue;
      distances[node] = distance;
      this.#queue[this.#queueLength++] = node;
    }
    this.#stepEnd = stepEnd;
  }

  /** Each level is found in the direction that reads fewer edges. */
  #findSteps(source: number): void {
    const { offsets, neighbours } = this.#adjacency;
    const queue = this.#queue;
    [queue[0], this.#distances[source], this.#queueLength, this.#stepEnd] = [source, 0, 1, 0];
    let unreachedDegree = neighbours.length;
    for (let first = 0, distance = 1; first < this.#queueLength; distance++) {
      const end = this.#queueLength;
      let levelDegree = 0;
      for (let index = first; index < end; index++) levelDegree += offsets[queue[index] + 1] - offsets[queue[index]];
      unreachedDegree -= levelDegree;
      if (levelDegree <= unreachedDegree + queue.length) this.#expandOutwards(first, distance);
      else this.#expandInwards(distance);
      first = end;
    }
  }

  /** Adds to `sums` the dependency (Brandes 2001) of `source` on each other node. */
  addDependencies(source: number, sums: Float64Array): void {
    this.#findSteps(source);
    const [steps, stepEnd, pathCounts, ratios] = [this.#steps, this.#stepEnd, this.#pathCounts, this.#ratios];
    pathCounts[source] = 1;
    for (let i = 0; i < stepEnd; i += 2) pathCounts[steps[i + 1]] += pathCounts[steps[i]];
    for (let i = stepEnd - 2; i >= 0; i -= 2) ratios[steps[i]] += ratios[steps[i + 1]] + 1 / pathCounts[steps[i + 1]];
    for (let index = 0; index < this.#queueLength; index++) {
      const node = this.#queue[index];
      if (node !== source) sums[node] += ratios[node] * pathCounts[node];
      ratios[node] = pathCounts[node] = 0;
      this.#distances[node] = UNREACHED;
    }
  }
}

/** Returns each node's dependency, summed over every `step`th source from `firstSource`. */
function sumPathDependencies(adjacency: Adjacency, firstSource: number, step: number): Float64Array {
  const [search, sums] = [new PathSearch(adjacency), new Float64Array(adjacency.offsets.length - 1)];
  for (let source = firstSource; source < sums.length; source += step) search.addDependencies(source, sums);
  return sums;
}

export const networksTasks = { sumPathDependencies };

type NetworksTasks = typeof networksTasks;

declare module "../../engine/tasks" {
  interface Tasks extends NetworksTasks {}
}
