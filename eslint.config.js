import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "target", "test-results", "tests/cases"] },
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] } },
  { files: ["public/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
);
