// Writes the package's code and declarations. npm runs this on a user's machine when it installs from git, so it needs
// only what the root's package.json names.
// usage: node bindings/js/build.js FOLDER
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

/** @type {(relative: string) => string} */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("usage: node bindings/js/build.js FOLDER");

const ENTRIES = ["index", "lite"];
const cjs = join(folder, "cjs");
const contents = `export const base64 = "${readFileSync(path("dampkit.wasm"), "base64")}";`;

/** @type {import("esbuild").BuildOptions} */
const options = {
    entryPoints: ENTRIES.map((entry) => path(`src/${entry}.ts`)),
    bundle: true,
    target: "es2022",
    plugins: [
        {
            name: "wasm",
            setup(plugin) {
                plugin.onResolve({ filter: /^dampkit:wasm$/ }, () => ({ path: "wasm", namespace: "dampkit" }));
                plugin.onLoad({ filter: /./, namespace: "dampkit" }, () => ({ contents }));
            },
        },
    ],
};
await build({ ...options, format: "esm", outdir: folder });
await build({ ...options, format: "cjs", outdir: cjs });
writeFileSync(join(cjs, "package.json"), '{ "type": "commonjs", "sideEffects": false }\n');

// An ES module may import CommonJS but not the reverse, so the one set of declarations is CommonJS.
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "--project", path("."), "--noCheck", "--outDir", cjs], { stdio: "inherit" });
for (const entry of ENTRIES) writeFileSync(join(folder, `${entry}.d.ts`), `export * from "./cjs/${entry}.js";\n`);
