import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import regexp from "eslint-plugin-regexp";
import tseslint from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "build"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "func-style": ["error", "declaration", { allowArrowFunctions: true }],
      // Visitors and `return report(…)` are void expressions by design.
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    // A pattern that takes quadratic time lets one long line hang a hook.
    files: ["packages/**/*.ts", "rules/**/*.ts"],
    ignores: ["**/*.test.ts"],
    plugins: { regexp },
    rules: {
      "regexp/no-super-linear-backtracking": "error",
      "regexp/no-super-linear-move": "error",
    },
  },
  {
    files: ["**/*.cjs"],
    languageOptions: { globals: { process: "readonly", __filename: "readonly" } },
  },
  {
    files: ["fixtures/**/board-events.js"],
    languageOptions: { globals: { qstackBoardEvent: "readonly" } },
  },
  {
    files: ["**/*.test.ts", "tests/**/*.ts", "fixtures/**/*.ts"],
    extends: [tseslint.configs.disableTypeChecked],
  },
);
