import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/", "**/built/"] },
  js.configs.recommended,
  {
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["{fairdeal,euchre}/web/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "benchmarks/**", "*.config.js"],
    languageOptions: { globals: globals.node },
  },
];
