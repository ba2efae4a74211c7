// Every task that a pool thread can run. A thread loads this module and none of the calls.
import { embeddingsTasks } from "./embeddings/tasks";
import { coreTasks, type Tasks } from "../engine/tasks";
import { networksTasks } from "./networks/tasks";
import { termsTasks } from "./terms/tasks";
import { reuseTasks } from "./reuse/tasks";
import { topicsTasks } from "./topics/tasks";

export const tasks: Tasks = {
  ...coreTasks,
  ...embeddingsTasks,
  ...networksTasks,
  ...termsTasks,
  ...reuseTasks,
  ...topicsTasks,
};
