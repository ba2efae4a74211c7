/** The files of shaders/ by name, from scripts/shaders.ts. */
declare module "virtual:shaders" {
  const shaders: Record<string, import("./shader-types").Shader>;
  export default shaders;
}
