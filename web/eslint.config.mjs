// Holds the browser code to the oldest browsers that Coil supports. Biome does all other linting.

import css from "@eslint/css";
import parser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import compat from "eslint-plugin-compat";

// internal/assets names the same ones to esbuild, which rewrites newer syntax.
const browsers = ["safari 16.0", "ios_saf 16.0", "chrome 108", "firefox 121"];
// What all three had by the end of that year. Only this check follows types, and so knows an element's methods.
const available = 2022;
// Some browser lacked part of these then. A page works without that part, and is only a little plainer.
const allowProperties = [
  "accent-color",
  "field-sizing",
  "outline",
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
  "hyphens",
  "user-select",
];
// Firefox 121 is the first with :has.
const allowSelectors = ["has", "selection", "user-invalid"];

export default [
  {
    files: ["**/*.ts"],
    ignores: ["**/*.d.ts"],
    languageOptions: { parser, parserOptions: { projectService: true } },
    plugins: { baseline, compat },
    settings: { browsers, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "baseline/use-baseline": [
        "error",
        { available, includeWebApis: { preset: "type-aware" }, includeJsBuiltins: { preset: "type-aware" } },
      ],
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available, allowProperties, allowSelectors }] },
  },
];
