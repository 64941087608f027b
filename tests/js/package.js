// The packed package, as npm installed it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const USER = fileURLToPath(new URL("../../build/js/user/", import.meta.url));
export const MODULE = new URL("../../build/js/user/node_modules/dampkit/index.js", import.meta.url).href;
export const dampkit = await import(MODULE);

export const manifest = JSON.parse(readFileSync(new URL("package.json", MODULE), "utf8"));
export const TARBALL = fileURLToPath(new URL(`../../build/dampkit-${manifest.version}.tgz`, import.meta.url));

/** Gives the output of a program that has to succeed. */
export function run(program, flags, options) {
    const { status, error, stdout, stderr } = spawnSync(program, flags, { encoding: "utf8", ...options });
    assert.equal(status, 0, error ?? stdout + stderr);
    return stdout;
}
