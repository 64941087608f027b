// The package as it is published: its size, its metadata, its types and its README.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { USER } from "./package.js";

const installed = (file) => readFileSync(join(USER, "node_modules/dampkit", file), "utf8");
const manifest = JSON.parse(installed("package.json"));
const TARBALL = join(USER, `../../dampkit-${manifest.version}.tgz`);

function run(program, ...flags) {
    const { status, stdout, stderr } = spawnSync(program, flags, { encoding: "utf8" });
    assert.equal(status, 0, stdout + stderr);
    return stdout;
}

test("all of it, bundled, minified and gzipped, is at most 120 KB", (t) => {
    const stdin = { contents: 'export * from "dampkit"', resolveDir: USER };
    const [{ contents }] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
    t.diagnostic(`${gzipSync(contents).length} bytes`);
    assert(gzipSync(contents).length <= 120_000);
    assert.equal(manifest.dependencies, undefined);
});

test("publint and arethetypeswrong find nothing", () => {
    assert.match(run("node_modules/.bin/publint", "--strict", TARBALL), /All good/);
    run("node_modules/.bin/attw", TARBALL);
});

test("the declarations take three.js's types, and refuse mistakes", () => {
    copyFileSync(new URL("usage.mts", import.meta.url), join(USER, "usage.mts"));
    const flags = ["--noEmit", "--strict", "--module", "node16", "--target", "es2022", "--types", "three"];
    run("node_modules/.bin/tsc", ...flags, join(USER, "usage.mts"));
});

test("the README's code runs, and prints what it says", () => {
    const blocks = [...installed("README.md").matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
    assert(blocks.length >= 3);
    const scene = `import { Object3D } from "three";
        const [camera, player, mesh] = [new Object3D(), new Object3D(), new Object3D()], dt = 1 / 60;\n`;
    for (const code of blocks) {
        writeFileSync(join(USER, "readme.js"), scene + code);
        const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, text]) => `${text}\n`);
        assert.equal(run(process.execPath, join(USER, "readme.js")), promised.join(""));
    }
});
