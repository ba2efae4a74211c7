// A shader as scripts/shaders.ts describes it.

export interface Binding {
  name: string;
  binding: number;
  /** Omitted for a storage buffer. Sizes and offsets are in bytes. A non-struct uniform has one unnamed field. */
  uniform?: { size: number; fields: { name: string; offset: number; isFloat: boolean }[] };
}

export interface Shader {
  /** Without the constants of constants.ts. */
  code: string;
  /** The variables that each entry point uses. */
  entryPoints: Record<string, Binding[]>;
}
