// Where the built page is, and a browser to open it in.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = pathToFileURL(join(ROOT, "build/lab/index.html")).href;

const onPath = (program) =>
    process.env.PATH.split(delimiter)
        .map((folder) => join(folder, program))
        .find(existsSync);

/** Where a browser is: in the variable of that name, or on the PATH. */
export function pathOf(program, variable) {
    const path = process.env[variable] ?? onPath(program);
    assert(path, `${program} is not on the PATH: install it, or name a browser in ${variable}`);
    return path;
}

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];

/** Prefers the headless shell, which is the same engine and opens a page in a third of the time. */
export function launch(args = CHROMIUM_FLAGS) {
    const program = onPath("chromium-headless-shell") ? "chromium-headless-shell" : "chromium";
    return chromium.launch({ executablePath: pathOf(program, "CHROMIUM"), args });
}
