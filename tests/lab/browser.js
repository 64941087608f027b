// Where the built page is, and a browser to open it in.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = pathToFileURL(join(ROOT, "build/lab/index.html")).href;

/** Where a browser is: in the variable of that name, or on the PATH. */
export function pathOf(program, variable) {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
    const path = process.env[variable] ?? onPath.find(existsSync);
    assert(path, `${program} is not on the PATH: install it, or name a browser in ${variable}`);
    return path;
}

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];

export function launch(args = CHROMIUM_FLAGS) {
    return chromium.launch({ executablePath: pathOf("chromium", "CHROMIUM"), args });
}
