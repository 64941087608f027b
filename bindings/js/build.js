// Writes the package's module, with the WebAssembly inside it, and its package.json.
// usage: node bindings/js/build.js LIBRARY.wasm FOLDER
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

/** @type {(relative: string) => string} */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const [library, folder] = process.argv.slice(2);
if (!library || !folder) throw new Error("usage: node bindings/js/build.js LIBRARY.wasm FOLDER");

const contents = `export const base64 = "${readFileSync(library, "base64")}";`;

await build({
    entryPoints: [path("src/index.ts")],
    outfile: join(folder, "index.js"),
    bundle: true,
    format: "esm",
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
});

const version = /DAMPKIT_VERSION "(.*)"/.exec(readFileSync(path("../../include/dampkit/version.hpp"), "utf8"))?.[1];
const manifest = {
    name: "dampkit",
    version,
    description: "Moves a value smoothly towards a target, the same way at every frame rate",
    keywords: ["smoothdamp", "damping", "spring", "camera", "three"],
    license: "MIT",
    type: "module",
    sideEffects: false,
    types: "./types/index.d.ts",
    exports: { ".": { types: "./types/index.d.ts", default: "./index.js" } },
    engines: { node: ">=18" },
};
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
copyFileSync(path("README.md"), join(folder, "README.md"));
copyFileSync(path("../../LICENSE"), join(folder, "LICENSE"));
