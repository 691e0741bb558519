import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "benches/**", "tools/**", "*.config.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
  { ...playwright.configs["flat/recommended"], files: ["tests/browser/*.spec.js"] },
  {
    files: ["tests/browser/*.spec.js"],
    rules: { "playwright/expect-expect": ["warn", { assertFunctionNames: ["expectAllInView"] }] },
  },
];
