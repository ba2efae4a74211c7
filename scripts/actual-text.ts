// A Vite plugin that patches PDF.js to pass on ActualText, which it would drop (mozilla/pdf.js issue 12237).
// The text becomes a third argument of `beginMarkedContentProps`.
import type { Plugin } from "vite";

const ARGUMENTS_PATTERN = /(?<=\[0\]\.name,)(\w+\[1\])instanceof [\w$]+\?\1\.get\(`MCID`\):null(?=\])/;
const ARGUMENTS_REPLACEMENT =
  '$&,typeof $1?.get?.("ActualText")=="string"?stringToPDFString($1.get("ActualText")):void 0';

export function createActualTextPlugin(): Plugin {
  return {
    name: "actual-text",
    // Otherwise the development server and Vitest load the package untouched.
    config: () => ({ optimizeDeps: { exclude: ["unpdf"] }, ssr: { noExternal: ["unpdf"] } }),
    transform: {
      filter: { id: /unpdf\/dist\/pdfjs\.mjs/ },
      handler(code) {
        if (!ARGUMENTS_PATTERN.test(code) || !code.includes("function stringToPDFString("))
          this.error("This version of PDF.js needs another patch for ActualText.");
        return { code: code.replace(ARGUMENTS_PATTERN, ARGUMENTS_REPLACEMENT), map: null };
      },
    },
  };
}
