import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist"] },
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
  { files: ["**/*.cjs"], languageOptions: { globals: { process: "readonly" } } },
  {
    files: ["fixtures/**/board-events.js"],
    languageOptions: { globals: { qstackBoardEvent: "readonly" } },
  },
  {
    files: ["**/*.test.ts", "tests/**/*.ts", "fixtures/**/*.ts"],
    extends: [tseslint.configs.disableTypeChecked],
  },
);
