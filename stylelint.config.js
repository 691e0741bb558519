export default {
  extends: "stylelint-config-standard",
  rules: {
    // Rules are grouped by the piece that they style, not by specificity.
    "no-descending-specificity": null,
    // A `:has()` that nearly any element could satisfy has each key press restyle the whole game.
    "selector-disallowed-list": [/:has\([^)]*(\*|\[|:not\(|\b(span|div|p|svg)\))/],
  },
};
