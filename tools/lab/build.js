// Bundles the page and the engine into one HTML file.
// usage: node tools/lab/build.js ENGINE.wasm OUTPUT.html
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 1_000_000;
const SYSTEM_LICENCES = {
    "wasi-libc": process.env.WASI_LIBC_LICENCE ?? "/usr/share/doc/wasi-libc/copyright",
    "{fmt}": process.env.FMT_LICENCE ?? "/usr/share/doc/libfmt-dev/copyright",
    "UTF8-CPP": process.env.UTFCPP_LICENCE ?? "/usr/share/doc/libutfcpp-dev/copyright",
    date: process.env.DATE_LICENCE ?? "/usr/share/doc/libhowardhinnant-date-dev/copyright",
    fast_float: process.env.FAST_FLOAT_LICENCE ?? "/usr/share/doc/libfast-float-dev/copyright",
};

/** @type {(relative: string) => string} */
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** @type {(entry: string) => string} */
const bundle = (entry) =>
    buildSync({ entryPoints: [path(entry)], bundle: true, minify: true, target: "es2022", write: false })
        .outputFiles.map((file) => file.text)
        .join("");

/** @returns {string} the notices of all that the page holds, as HTML */
function licences() {
    /** @type {(name: string, file: string) => string} */
    const notice = (name, file) => `${name}\n\n${readFileSync(file, "utf8").trim()}`;
    return [
        notice("dampkit", path("../../LICENSE")),
        notice("uPlot", path("../../node_modules/uplot/LICENSE")),
        ...Object.entries(SYSTEM_LICENCES).map(([name, file]) => notice(name, file)),
        "libc++ and compiler-rt\n\nParts of the LLVM Project, under the Apache License 2.0 with LLVM Exceptions.",
    ]
        .join(`\n\n${"-".repeat(60)}\n\n`)
        .replaceAll("&", "&amp;")
        .replaceAll("<", "&lt;");
}

const [engine, output] = process.argv.slice(2);
if (!engine || !output) throw new Error("usage: node tools/lab/build.js ENGINE.wasm OUTPUT.html");
for (const file of Object.values(SYSTEM_LICENCES)) {
    if (!existsSync(file)) throw new Error(`${file} is missing: docs/lab.md says how to name another licence file`);
}

/** @type {Record<string, string>} */
const parts = {
    style: `<style>${bundle("styles/index.css")}</style>`,
    licences: licences(),
    engine: `<script id="engine" type="application/octet-stream">${gzipSync(readFileSync(engine), { level: 9 }).toString("base64")}</script>`,
    script: `<script>${bundle("src/main.ts")}</script>`,
};
const page = readFileSync(path("index.html"), "utf8").replace(/<!-- insert (\w+) -->/g, (_, name) => parts[name] ?? "");
const bytes = Buffer.byteLength(page);
if (bytes >= MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and must stay under ${MOST_BYTES}`);
writeFileSync(output, page);
