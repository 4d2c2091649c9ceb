// The explorer's rules, for code that runs under Node.js and not in a page.
import explorer from "../scripts/explorer/eslint.config.js";

const NODE_GLOBALS = { Buffer: "readonly", process: "readonly", URL: "readonly" };

export default [
  ...explorer.map(({ rules }) => ({ rules })),
  { languageOptions: { globals: NODE_GLOBALS } },
  { files: ["tests/subjects/*.js"], languageOptions: { sourceType: "script" } },
];
