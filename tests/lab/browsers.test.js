// What Playwright cannot do: drive Debian's Firefox, and let a tab be hidden.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { CHROMIUM_FLAGS, PAGE, pathOf } from "./browser.js";

// Chromium does not start as root with its sandbox.
const AS_ROOT = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

function browserTest(name, options, body) {
    test(name, async () => {
        const browser = await puppeteer.launch({ ...options(), defaultViewport: { width: 1280, height: 900 } });
        try {
            const page = await browser.newPage();
            const errors = [];
            page.on("pageerror", (error) => errors.push(error.message));
            await body(page, browser);
            assert.deepEqual(errors, []);
        } finally {
            await browser.close();
        }
    });
}

// It polls from outside, since Puppeteer's own waits evaluate strings, which the page's security policy forbids.
async function shows(page, selector, pattern) {
    let text = "";
    for (let tries = 0; tries < 300 && !pattern.test(text); tries += 1) {
        await setTimeout(100);
        text = await page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
    }
    assert.match(text, pattern);
}

browserTest(
    "every view works in Firefox",
    () => ({ browser: "firefox", executablePath: pathOf("firefox-esr", "FIREFOX") }),
    async (page) => {
        await page.goto(PAGE);
        await shows(page, "#stops", /unity stops dead on frames 41 and 103/);
        await page.click("#smoothTime-slider");
        await page.keyboard.press("ArrowRight");
        await shows(page, "#frame-heading", /Frame 42,/);
        await page.click("#tab-rates");
        await shows(page, "#rates-smooth-damp dd", /^0%/);
        await page.click("#tab-check");
        await shows(page, "#check-summary", /unity passes 4 of 9/);
        await page.click("#presets button:nth-child(7)");
        await shows(page, "#usual-camera b", /^0\.[1-9]/);
        await page.click("#tab-home");
        await shows(page, "#cpp-camera", /dampkit::Follower<Vec2>/);
        await page.click("#presets button:last-child");
        await shows(page, "#buffered", /^[1-9]/);
    },
);

browserTest(
    "no time passes in Play while its tab is hidden",
    () => ({ executablePath: pathOf("chromium", "CHROMIUM"), args: [...CHROMIUM_FLAGS, ...AS_ROOT] }),
    async (page, browser) => {
        // With these, a held key turns the dial by 45° a second, which makes it the game's clock.
        await page.goto(`${PAGE}#v=1&view=play&smoothers=smooth-damp&smoothTime=0&speed=1&changeRate=1000000`);
        await page.waitForSelector(".angle");
        await page.evaluate(() => {
            const angle = () => parseFloat(document.querySelector(".angle").textContent);
            window.seen = [];
            document.addEventListener("visibilitychange", () => {
                window.seen.push(document.visibilityState, angle());
                if (document.hidden) return;
                // Leaving the tab lets go of the keys.
                document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight", bubbles: true }));
                requestAnimationFrame(() => window.seen.push(angle()));
            });
        });
        await (await browser.newPage()).bringToFront();
        await setTimeout(3000);
        await page.bringToFront();
        await page.waitForFunction(() => window.seen.length === 5);
        assert.deepEqual(await page.evaluate(() => window.seen), ["hidden", 0, "visible", 0, 0]);
        await shows(page, ".angle", /^[1-9]/);
    },
);
