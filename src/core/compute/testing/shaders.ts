import { loadShaders } from "../../../../scripts/shaders";
import { declareConstants, getTopicConstants, getVectorConstants } from "../gpu/constants";

// The settings that need the most workgroup memory.
const constants = declareConstants({
  ...getTopicConstants(1000),
  ...getVectorConstants({ rule: "cbow", dimensions: 100, window: 4, negatives: 30 }),
});

/** The complete source of every shader, as it is passed to WebGPU. */
export const shaders = Object.entries(loadShaders()).map(([file, { code, entryPoints }]) => ({
  file,
  code: constants + code,
  entryPoints: Object.keys(entryPoints),
}));
