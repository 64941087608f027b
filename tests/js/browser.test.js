// The package in Chromium, in each way that a page can load it. The pages come from disk, through no socket.
import assert from "node:assert/strict";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { buildSync } from "esbuild";
import { build } from "vite";

import { launch, ROOT } from "../lab/browser.js";
import { USER } from "./package.js";

const browser = await launch(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]);
after(() => browser.close());
cpSync(join(ROOT, "examples/three"), USER, { recursive: true });

// After one smooth time, 1 − 3 exp(−2) of a jump is done.
const SAMPLE = "new SmoothDamp(0).seek(1, 0.3).toFixed(9)";
const EXPECTED = (1 - 3 * Math.exp(-2)).toFixed(9);
const PLAIN_IMPORT = 'import { SmoothDamp } from "./node_modules/dampkit/index.js";';

/** Serves a folder of the user's project, with the checkout's three.js, and opens a page of it. */
async function open(file, { folder = "", headers = {}, prepare = () => {} } = {}) {
    const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
    await page.route("**/*", (route) => {
        const { pathname } = new URL(route.request().url());
        const path = [join(USER, folder, pathname), join(ROOT, pathname)].find(existsSync);
        return path ? route.fulfill({ path, headers }) : route.abort();
    });
    await prepare(page);
    await page.goto(`http://dampkit.test/${file}`);
    return page;
}

async function titleSetBy(script, options) {
    writeFileSync(join(USER, "script.js"), script);
    writeFileSync(join(USER, "page.html"), '<script type="module" src="./script.js"></script>');
    const page = await open("page.html", options);
    await page.locator("title").waitFor({ state: "attached" });
    return page.title();
}

test("from a plain module script", async () => {
    assert.equal(await titleSetBy(`${PLAIN_IMPORT} document.title = ${SAMPLE};`), EXPECTED);
});

test("in a worker", async () => {
    writeFileSync(join(USER, "worker.js"), `${PLAIN_IMPORT} postMessage(${SAMPLE});`);
    const script = 'new Worker("./worker.js", { type: "module" }).onmessage = ({ data }) => (document.title = data);';
    assert.equal(await titleSetBy(script), EXPECTED);
});

test("bundled by esbuild", async () => {
    const stdin = { contents: `import { SmoothDamp } from "dampkit"; document.title = ${SAMPLE};`, resolveDir: USER };
    const [{ text }] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
    assert.equal(await titleSetBy(text), EXPECTED);
});

test("under a content security policy, the error says what to allow, and that is enough", async () => {
    const script = `${PLAIN_IMPORT} try { document.title = ${SAMPLE}; } catch (error) { document.title = error.message; }`;
    const under = (sources) => titleSetBy(script, { headers: { "Content-Security-Policy": `script-src ${sources}` } });
    assert.match(await under("'self'"), /add 'wasm-unsafe-eval' to its script-src/);
    assert.equal(await under("'self' 'wasm-unsafe-eval'"), EXPECTED);
});

// On a circle of angular speed w, the camera settles on the seat's place times 1 / (1 + i w T / 2)².
function steadyDistance() {
    const half = ((12 / 30) * 0.3) / 2;
    const [seat, behind] = [Math.hypot(30, 5) / (1 + half ** 2), Math.atan2(5, 30) + 2 * Math.atan(half)];
    return Math.hypot(30 - seat * Math.cos(behind), seat * Math.sin(behind), 3);
}

async function checkExample(folder, rate) {
    const errors = [];
    const prepare = async (page) => {
        page.on("pageerror", (error) => errors.push(error.message));
        await page.clock.install();
    };
    const page = await open("index.html", { folder, prepare });
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.selectOption("#rate", rate);
    await page.clock.runFor(2000);
    assert.deepEqual(errors, []);
    assert(Math.abs((await page.textContent("#distance")) - steadyDistance()) < 0.01);
    await page.close();
}

test("the three.js example keeps its distance at 10 fps, from a plain server", () => checkExample("", "10"));

test("and the same at every frame, built by Vite", async () => {
    await build({ root: USER, logLevel: "error", configFile: false });
    await checkExample("dist", "0");
});
