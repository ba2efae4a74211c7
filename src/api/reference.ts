// The text that a request's scope is compared with.
import * as z from "zod";
import { name, scope } from "./common";

export const reference = z.union([
  z.literal("rest"),
  z.strictObject({
    /** The name of the corpus to compare with. By default, the request's corpus. */
    corpus: name.optional(),
    /** Its documents, by default all. The attribute is that of the request's scope. */
    scope: scope.optional(),
  }),
]);
