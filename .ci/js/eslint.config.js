import js from "@eslint/js";
import globals from "globals";

import { EXEMPT } from "./exempt.js";

export default [
  { ignores: [".venv", ".tools", ".gecko", ".old-python", "**/vendor", ...EXEMPT] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**", "tests/**"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  { files: [".ci/**", "**/*.mjs"], languageOptions: { globals: globals.node } },
];
