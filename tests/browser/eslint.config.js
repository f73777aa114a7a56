import js from "@eslint/js";
import globals from "globals";

// The paths are from the top of the repository, where `npm run lint` starts ESLint.
export default [
  js.configs.recommended,
  { files: ["book/theme/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // The tests run in Node, and hand functions to the page.
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
