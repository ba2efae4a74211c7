// Validates the coding in a project file's manifest. A project file has no history.
import * as z from "zod";
import type { Extent } from "../manifest";
import { isValidCodebook } from "./codebook";
import type { StoredCoding } from "./stored";

const code = z.object({
  id: z.string(),
  name: z.string(),
  parent: z.string().optional(),
  colour: z.string().regex(/^#[\da-f]{6}$/i),
  definition: z.string().optional(),
  memo: z.string().optional(),
  isLabel: z.boolean().optional(),
});

export const createCodingSchema = (extent: z.ZodType<Extent>): z.ZodType<StoredCoding> =>
  z.object({
    version: z.string(),
    codes: z.array(code).refine(isValidCodebook),
    chunks: z.array(
      z.object({
        from: z.tuple([z.int(), z.int()]),
        extent,
        codes: z.array(z.string()),
        detachedCodes: z.array(z.string()).optional(),
      }),
    ),
  });
