// Patterns are relative to the repository's root, where ESLint is started.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/.*/"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  // The report holds its script inline, and not as a module.
  { files: ["**/io/html/*.js"], languageOptions: { sourceType: "script" } },
];
