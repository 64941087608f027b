// The package as a user gets it, from git and from the packed file, in a fresh folder outside the checkout.
// The pages' screenshots go to build/js/screenshots.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { buildSync } from "esbuild";

import { launch, pathOf, ROOT } from "../lab/browser.js";
import { run, TARBALL, USER } from "./package.js";

const scratch = mkdtempSync(join(tmpdir(), "dampkit-"));
const browser = await launch(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]);
after(async () => {
    await browser.close();
    rmSync(scratch, { recursive: true });
});

// After one smooth time, 1 − 3 exp(−2) of a jump is done.
const DONE = 1 - 3 * Math.exp(-2);

function near(actual, expected, tolerance) {
    assert(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** A new repository of the working tree, so that neither the checkout's history nor its branch matters. */
function gitUrl() {
    const repository = join(scratch, "dampkit.git");
    run("git", ["init", "--quiet", "--bare", repository]);
    const git = (...words) => run("git", [`--git-dir=${repository}`, "--work-tree=.", ...words], { cwd: ROOT });
    git("add", "--all");
    git("-c", "user.name=test", "-c", "user.email=test@dampkit.test", "commit", "--no-gpg-sign", "-m", "Test");
    return `git+${pathToFileURL(repository)}`;
}

/** With no program on the path but Node's, git and those that git's own scripts call. */
function install(project, source) {
    const PATH = join(project, "bin");
    mkdirSync(PATH, { recursive: true });
    for (const name of ["node", "npm", "git", "sh", "basename", "sed", "uname"])
        symlinkSync(pathOf(name, name.toUpperCase()), join(PATH, name));
    writeFileSync(join(project, "package.json"), "{}");
    const env = { ...process.env, PATH, npm_config_prefer_offline: "true" };
    run("npm", ["install", "--no-audit", "--no-fund", source], { cwd: project, env });
}

/** Bundles a folder's script, with the checkout's React and three.js, and opens its page. */
async function open(folder, entry, options) {
    const [{ text }] = buildSync({
        stdin: { contents: `import * as main from "./${entry}"; window.main = main;`, resolveDir: folder },
        nodePaths: [join(ROOT, "node_modules")],
        bundle: true,
        jsx: "automatic",
        define: { "process.env.NODE_ENV": '"production"' },
        write: false,
    }).outputFiles;
    const page = await browser.newPage({ viewport: { width: 480, height: 320 }, ...options });
    page.on("pageerror", assert.ifError);
    await page.route("**/*", (route) => route.fulfill({ path: join(folder, "index.html") }));
    await page.route("**/main.js", (route) => route.fulfill({ body: text, contentType: "text/javascript" }));
    await page.clock.install();
    await page.goto("http://dampkit.test/");
    return page;
}

/** Opens a copy of an example, with the page's clock stopped. */
async function openExample(project, name, options) {
    cpSync(join(ROOT, "examples", name), join(project, name), { recursive: true });
    const page = await open(join(project, name), "main.js", options);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    return page;
}

async function loopRuns(page) {
    await page.evaluate(() => {
        const request = requestAnimationFrame;
        window.asked = false;
        window.requestAnimationFrame = (callback) => ((window.asked = true), request(callback));
    });
    await page.clock.runFor(32);
    return page.evaluate(() => window.asked);
}

async function chaseCamera(project, shoot) {
    const readme = readFileSync(join(USER, "node_modules/dampkit/README.md"), "utf8");
    const [, snippet] = /```jsx\n([^`]*function ChaseCamera[^`]*)```/.exec(readme);
    const smoothTime = Number(/\b0\.\d+/.exec(snippet));
    writeFileSync(join(project, "ChaseCamera.jsx"), snippet);
    cpSync(new URL("chase.jsx", import.meta.url), join(project, "chase.jsx"));
    writeFileSync(
        join(project, "index.html"),
        '<div id="root" style="height: 95vh"></div><script src="main.js"></script>',
    );

    const page = await open(project, "chase.jsx");
    await page.locator("title").waitFor({ state: "attached" });
    // Behind a steady target, it trails by the speed times the smooth time.
    near(await page.evaluate(() => window.drive(10, 5, 3)), 10 * smoothTime, 1e-3);
    near(await page.evaluate(() => window.drive(10, 60, 0.5)), 10 * smoothTime, 1e-3);
    await shoot(page, "chase");
    await page.close();
}

async function instances(project, shoot) {
    const page = await openExample(project, "instances");
    const places = () =>
        page.evaluate(() =>
            Array.from(window.main.mesh.instanceMatrix.array).filter((_, i) => [12, 13, 14].includes(i % 16)),
        );
    const start = await places();
    assert.equal(start.length, 3 * 2000);
    await shoot(page, "instances-grid");

    await page.getByRole("button").click();
    await page.clock.fastForward(250);
    const between = await places();
    await shoot(page, "instances-moving");
    assert(await loopRuns(page));

    for (let frame = 0; frame < 5; frame += 1) await page.clock.fastForward(1000);
    assert(!(await loopRuns(page)));
    const end = await places();
    await shoot(page, "instances-ball");
    for (let i = 0; i < end.length; i += 3) near(Math.hypot(...end.slice(i, i + 3)), 15, 1e-5);
    end.forEach((place, i) => near(between[i], start[i] + DONE * (place - start[i]), 1e-4));
    await page.close();
}

/** Gives the means to use the sheet, whose heights are in percent of the window's. */
async function openSheet(project, hasTouch) {
    const page = await openExample(project, "sheet", { viewport: { width: 360, height: 600 }, hasTouch });
    const session = await page.context().newCDPSession(page);
    const y = (height) => 6 * (100 - height);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const pointer = hasTouch
        ? {
              down: (y) => touch("touchStart", { x: 180, y }),
              move: (y) => touch("touchMove", { x: 180, y }),
              up: () => touch("touchEnd"),
          }
        : {
              down: (y) => page.mouse.move(180, y).then(() => page.mouse.down()),
              move: (y) => page.mouse.move(180, y),
              up: () => page.mouse.up(),
          };
    // Chromium may hand an input to the page a frame after it has accepted it.
    async function deliver(type, send) {
        await page.evaluate(`void (window.seen = new Promise((r) => addEventListener("${type}", r, { once: true })))`);
        await send();
        await page.evaluate("window.seen.then(() => {})");
    }
    const height = async () => 100 - (await page.locator("#sheet").boundingBox()).y / 6;
    return {
        page,
        height,
        release: () => deliver("lostpointercapture", pointer.up),
        /** Takes it just under its edge, and moves it by that much in 64 ms. */
        async drag(by) {
            const from = await height();
            await deliver("pointerdown", () => pointer.down(y(from - 5)));
            for (let move = 1; move <= 4; move += 1) {
                await page.clock.runFor(16);
                await deliver("pointermove", () => pointer.move(y(from - 5 + (by * move) / 4)));
            }
            near(await height(), from + by, 0.01);
        },
        async restsAt(stop) {
            assert(await loopRuns(page));
            await page.clock.runFor(1200);
            assert(!(await loopRuns(page)));
            near(await height(), stop, 1e-3);
        },
    };
}

async function sheetByPointer(project, shoot, device) {
    const { page, height, drag, release, restsAt } = await openSheet(project, device === "touch");

    // Let go after a pause, it returns to the nearest stop.
    await drag(14);
    await shoot(page, `sheet-${device}-dragged`);
    await page.clock.runFor(300);
    await release();
    await restsAt(15);

    // Flung from the same place, it goes on to the next stop, and swings past it.
    await drag(14);
    await release();
    await page.clock.runFor(320);
    assert((await height()) > 50);
    await restsAt(50);
    await shoot(page, `sheet-${device}-flung`);

    // Caught on its way down, it goes with the hand.
    await drag(-14);
    await release();
    await page.clock.runFor(48);
    await drag(55);
    assert(!(await loopRuns(page)));
    await page.clock.runFor(300);
    await release();
    await restsAt(90);
    await page.close();
}

async function sheetByKeys(project, shoot) {
    const { page, restsAt } = await openSheet(project, false);
    await page.keyboard.press("Tab");
    for (const [key, stop] of Object.entries({ End: 90, Home: 15, ArrowUp: 50 })) {
        await page.keyboard.press(key);
        await restsAt(stop);
    }
    await shoot(page, "sheet-keys");
    await page.close();
}

function underJest(project) {
    const code = `const { SmoothDamp } = require("dampkit");
        const { seek } = require("dampkit/lite");
        test("a class", () => expect(new SmoothDamp(0).seek(1, 0.3)).toBeCloseTo(${DONE}, 9));
        test("lite", () => {
            const thing = { opacity: 0 };
            seek(thing, { opacity: 1 }, 0.3, 0.3);
            expect(thing.opacity).toBeCloseTo(${DONE}, 9);
        });`;
    writeFileSync(join(project, "smooth.test.js"), code);
    const report = run(join(ROOT, "node_modules/.bin/jest"), ["--json"], {
        cwd: project,
        env: { ...process.env, TMPDIR: scratch },
    });
    assert.equal(JSON.parse(report).numPassedTests, 2);
}

function fromTypeScript(project) {
    const code = `import { SmoothDamp } from "dampkit";
        import { seek } from "dampkit/lite";
        const list = [0];
        seek(list, 1, 0.3, 0.3);
        const value: number = new SmoothDamp(0).seek(1, 0.3);
        console.log(value.toFixed(9), list[0].toFixed(9));`;
    for (const file of ["main.cts", "main.mts"]) writeFileSync(join(project, file), code);
    const flags = ["--strict", "--module", "node16", "--skipDefaultLibCheck", "main.cts", "main.mts"];
    run(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd: project });
    for (const file of ["main.cjs", "main.mjs"]) {
        assert.equal(run(process.execPath, [join(project, file)]), `${DONE.toFixed(9)} ${DONE.toFixed(9)}\n`);
    }
}

for (const [way, source] of Object.entries({ git: gitUrl, tarball: () => TARBALL })) {
    test(`installed from ${way}`, async (t) => {
        const project = join(scratch, way);
        install(project, source());
        assert.deepEqual(readdirSync(join(project, "node_modules")), [".package-lock.json", "dampkit"]);
        const shoot = (page, name) => page.screenshot({ path: join(ROOT, `build/js/screenshots/${way}-${name}.png`) });

        await t.test("both entries work by import and require, with their types", () => fromTypeScript(project));
        await t.test("both work under Jest's defaults", () => underJest(project));
        await t.test("the README's ChaseCamera trails alike at 5 and 60 fps", () => chaseCamera(project, shoot));
        await t.test("2,000 instances move as one array, and their loop ends", () => instances(project, shoot));
        for (const device of ["mouse", "touch"]) {
            await t.test(`the sheet is dragged, flung and caught by ${device}`, () =>
                sheetByPointer(project, shoot, device),
            );
        }
        await t.test("the sheet is moved by keys", () => sheetByKeys(project, shoot));
    });
}
