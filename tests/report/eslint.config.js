import js from "@eslint/js";
import globals from "globals";

// Paths are from the repository's root, where "npm run lint" runs ESLint.
export default [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            "no-eval": "error",
            "no-implied-eval": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        files: ["resources/report/**/*.js"],
        languageOptions: { globals: globals.browser },
        rules: {
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({
                    property,
                    message: "Test data must never be parsed as markup; use createElement() from dom.js.",
                })),
            ],
        },
    },
    {
        // Functions that tests pass to the page run in the browser.
        files: ["tests/report/*.{js,mjs}"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
    {
        files: ["tests/ci/**/*.js"],
        languageOptions: { globals: globals.node },
    },
];
