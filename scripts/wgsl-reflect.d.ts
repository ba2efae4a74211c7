// The package's entry for Node is CommonJS in a module package, so its module build is imported by path.
declare module "wgsl_reflect/wgsl_reflect.module.js" {
  export * from "wgsl_reflect";
}
