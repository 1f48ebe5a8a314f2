// .ci/run installs ESLint into .venv, beside the other tools.
import js from "./.venv/node_modules/@eslint/js/src/index.js";
import globals from "./.venv/node_modules/globals/index.js";

const unlinted = [
  ...["device", "fields", "keys", "layout", "lifeline", "motion"],
  ...["outbox", "page", "pointer", "turns", "view"],
];

export default [
  { ignores: [".venv", ...unlinted.map((name) => `clockwidget/hosts/browser/${name}.js`)] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // These are written into a page, and are not modules.
  { files: ["share/**", "clockwidget/hosts/server/**"], languageOptions: { sourceType: "script" } },
  {
    files: ["clockwidget/hosts/site/browser/loading.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 5 },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["clockwidget/hosts/site/packing.mjs", "tests/js/**"], languageOptions: { globals: globals.node } },
  { files: ["clockwidget/hosts/site/browser/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
];
