// The paths are from the top of the project, where `npm run lint` runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        rules: {
            "eqeqeq": "error",
            "prefer-const": "error",
            "max-len": ["error", 100],
            "no-restricted-properties": ["error", { property: "innerHTML" }],
        },
    },
    { files: ["src/web/page/*.js"], languageOptions: { globals: globals.browser } },
    {
        files: ["tests/browser/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
