import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
    { ignores: ["build/", "build-*/", "cjs/", "{index,lite}.{js,d.ts}", "tests/js/usage.mts"] },
    js.configs.recommended,
    { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
    // These run in the browser, or hand it functions to run.
    {
        files: ["tests/lab/**", "tests/js/install.test.js", "examples/{three,instances,sheet}/**"],
        languageOptions: { globals: globals.browser },
    },
    {
        files: ["**/*.ts"],
        extends: [typescript.configs.recommendedTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
    },
);
