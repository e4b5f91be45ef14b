import js from "@eslint/js";
import compat from "eslint-plugin-compat";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

// The oldest browsers are listed in package.json. The compat plugin holds globals to them, and tsconfig.json's `lib` the
// language's own methods. Neither sees the following.
const message = "iOS 15 or Chromium 90 lacks this.";
const newProperties = ["submitter", "requestSubmit", "showModal", "showPicker", "showPopover", "checkVisibility", "randomUUID", "roundRect", "throwIfAborted"];
const newStyles = "/[0-9](cq[whib]|[dsl]v[wh])|color-mix/";
const newSyntax = [
  "StaticBlock",
  "BinaryExpression > PrivateIdentifier",
  "AwaitExpression:not(:function AwaitExpression)",
  "Literal[regex.pattern=/[(][?]<[=!]/]",
  `Literal[value=${newStyles}]`,
  `TemplateElement[value.raw=${newStyles}]`,
];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "no-undef": "off", // tsc knows the browser's globals
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-alert": "error", // the screens have dialogs of their own
      "no-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Text stays text." })),
        ...newProperties.map((property) => ({ property, message })),
      ],
      "no-restricted-syntax": ["error", ...newSyntax.map((selector) => ({ selector, message }))],
    },
  },
  { files: ["clients/web/start.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
];
