export default {
  extends: "stylelint-config-standard",
  // Rules are grouped by the piece that they style, not by specificity.
  rules: { "no-descending-specificity": null },
};
