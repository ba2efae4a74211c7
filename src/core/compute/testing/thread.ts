// The script of the tests' worker threads.
import { serveTasks } from "../../../../scripts/node-threads";
import { runPhases } from "../../parallel/barrier";
import { computeTasks } from "../cpu/tasks";

serveTasks({
  ...computeTasks,
  /** In each round, every item checks that its neighbour has completed the previous round. */
  checkPhaseOrder(barrier, completedRounds, roundCount, failingRound) {
    runPhases(barrier, (runPhase) => {
      for (let round = 0; round < roundCount; round++) {
        runPhase(completedRounds.length, (item) => {
          if (round === failingRound && item === 1) throw new Error("Injected failure.");
          if (Atomics.load(completedRounds, (item + 1) % completedRounds.length) < round)
            throw new Error("A thread passed the barrier early.");
          Atomics.add(completedRounds, item, 1);
        });
      }
    });
  },
});
