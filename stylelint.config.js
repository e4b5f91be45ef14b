// Holds the styles to the oldest browsers, which are listed in package.json.

// Where one of these is missing, the page only looks a little plainer, or the device has no use for it.
const optional = ["css-focus-visible", "css-scrollbar", "css-motion-paths", "css3-cursors", "css-touch-action", "extended-system-fonts"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: optional }],
    // The plugin misses these, or takes them for partly supported.
    "media-feature-range-notation": "prefix",
    "at-rule-disallowed-list": ["container", "layer", "property", "scope", "starting-style"],
    "unit-disallowed-list": ["/^cq/", "/^[dsl]v/", "lh", "rlh"],
    "function-disallowed-list": ["color-mix", "light-dark", "oklch", "oklab"],
    "property-disallowed-list": ["translate", "rotate", "scale", "/^container/", "text-wrap", "field-sizing"],
    "selector-pseudo-class-disallowed-list": ["has", "user-invalid", "modal", "popover-open"],
    "declaration-property-value-disallowed-list": { "/^(justify|align)-(content|items)$/": ["start", "end"], "overflow-wrap": ["anywhere"] },
  },
};
