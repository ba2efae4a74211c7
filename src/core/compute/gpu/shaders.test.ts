import { parseWgsl, validate } from "naga-wasm";
import { expect, test } from "vitest";
import { shaders } from "../testing/shaders";

test.each(shaders)("naga, Firefox's compiler, accepts $file", ({ code }) => {
  expect(() => validate(parseWgsl(code))).not.toThrow();
});

test("naga rejects a shader with a type error", () => {
  expect(() => validate(parseWgsl(`${shaders[0].code} fn faulty() -> u32 { return 1.5f; }`))).toThrow();
});
