// Opens the built page from disk in Chromium, and fails any test in which it logs an error or uses the network.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launch, PAGE } from "./browser.js";

export const TABS = ["Graph", "Frame rates", "Play", "Check", "Take it home"];
export const OWN = ["smooth-damp", "damper", "spring", "follower", "mover", "noise-filter"];
export const ALL = [...OWN, "unity", "gems", "zero-check", "moving-target", "lerp", "lerp-dt", "exp-lerp", "one-euro"];
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export const rootMeanSquare = (numbers) => Math.hypot(...numbers) / Math.sqrt(numbers.length);

/** The page, as a user handles it. */
export class Lab {
    constructor(page) {
        this.page = page;
    }

    /** Waits until what the last action changed is drawn. */
    drawn() {
        return this.page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
    }

    async open(fragment = "") {
        await this.page.goto("about:blank");
        await this.page.goto(`${PAGE}#${fragment}`);
        await this.page.waitForSelector("[role=tab][aria-selected=true]");
        await this.drawn();
    }

    async click(name, role = "button") {
        await this.page.getByRole(role, { name, exact: true }).first().click();
        await this.drawn();
    }

    /** Types into a box, picks from a menu, or sets a checkbox. */
    async set(id, value) {
        const control = this.page.locator(`#${id}`);
        if (typeof value === "boolean") {
            if ((await control.isChecked()) !== value) await control.locator("..").click();
        } else if (await control.evaluate((element) => element.tagName === "SELECT")) {
            await control.selectOption(value);
        } else {
            await control.fill(String(value));
            await control.press("Enter");
        }
        await this.drawn();
    }

    text(selector) {
        return this.page.locator(selector).innerText();
    }

    clipboard() {
        return this.page.evaluate(() => navigator.clipboard.readText());
    }

    /** The frame whose numbers the graph shows. */
    async frame() {
        await this.drawn();
        return Number(/\d+/.exec(await this.text("#frame-heading")));
    }

    /** Whether all of the element is in the window, with nothing on top of its upper and lower edge. */
    inSight(selector) {
        return this.page.locator(selector).evaluate((element) => {
            const { left, width, top, bottom } = element.getBoundingClientRect();
            return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
        });
    }

    /** Sets the fingers that are on the screen, as [x, y] each. `phase` is Start, Move or End. */
    async touch(phase, ...fingers) {
        this.session ??= await this.page.context().newCDPSession(this.page);
        const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
        await this.session.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
    }

    async middleOf(locator) {
        const { x, y, width, height } = await locator.boundingBox();
        return [x + width / 2, y + height / 2];
    }

    /** Opens Play on a clock that the test runs, so that nothing depends on the speed of the machine. */
    async openPlay(fragment) {
        await this.open(fragment);
        await this.page.clock.install();
        await this.page.clock.pauseAt(Date.now() + 60_000);
        await this.page.click("#tab-play");
        await this.page.clock.runFor(50);
    }

    /** The mean place of a canvas's strongly blue pixels, as shares of its width and height. */
    blueIn(selector) {
        return this.page.locator(selector).evaluate((canvas) => {
            const { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            let [x, y, count] = [0, 0, 0];
            for (let pixel = 0; pixel < width * height; pixel += 1) {
                if (data[4 * pixel] > 20 || data[4 * pixel + 2] < 150) continue;
                [x, y, count] = [x + (pixel % width) + 0.5, y + Math.floor(pixel / width) + 0.5, count + 1];
            }
            return { x: x / count / width, y: y / count / height };
        });
    }

    /** The share of a canvas's height that has a line's colour, and not a grey, in it. */
    colouredShareOf(selector) {
        return this.page.locator(selector).evaluate((canvas) => {
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            const rows = new Set();
            for (let i = 0; i < data.length; i += 4) {
                if (data[i + 3] > 200 && Math.abs(data[i] - data[i + 2]) > 100)
                    rows.add(Math.floor(i / 4 / canvas.width));
            }
            return rows.size / canvas.height;
        });
    }

    /** Every visible chart, as image data. */
    async charts() {
        return (
            await this.page
                .locator(".chart canvas:visible")
                .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()))
        ).join();
    }

    /** Drops a file on the page, and waits for the note or the message that names it. */
    async drop(name, content) {
        const dataTransfer = await this.page.evaluateHandle(
            ([name, bytes]) => {
                const transfer = new DataTransfer();
                transfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
                return transfer;
            },
            [name, Buffer.from(content).toString("base64")],
        );
        await this.page.dispatchEvent("main", "drop", { dataTransfer });
        await this.page.locator("#frame-file-note, #frame-file-message").filter({ hasText: name }).waitFor();
        await this.drawn();
    }

    /** The downloaded traces, with an object for each row. */
    async csv() {
        await this.click("Take it home", "tab");
        return this.download("Download CSV");
    }

    async download(button) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
        const [names, ...rows] = readFileSync(await download.path(), "utf8")
            .trim()
            .split("\n")
            .map((line) => line.split(","));
        return rows.map((cells) => Object.fromEntries(names.map((name, column) => [name, cells[column]])));
    }
}

let browser;
after(async () => (await browser)?.close());

/** `options` are Playwright's, for a browser context. */
export function labTest(name, body, options = {}) {
    test(name, async () => {
        browser ??= launch();
        const context = await (
            await browser
        ).newContext({ viewport: { width: 1280, height: 900 }, offline: true, ...options });
        const page = await context.newPage();
        const troubles = [];
        page.on("pageerror", (error) => troubles.push(error.stack));
        page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
        page.on("request", (request) => request.url().startsWith(PAGE) || troubles.push(`request: ${request.url()}`));
        try {
            await body(new Lab(page), page);
        } finally {
            await context.close();
            assert.deepEqual(troubles, []);
        }
    });
}
