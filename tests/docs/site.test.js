// The built site in Chromium, from disk and from a server. A test fails if a page logs an error or loads anything else.
/* global document */
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launch, ROOT } from "../lab/browser.js";

const SITE = join(ROOT, "build/site");
const DISK = `${pathToFileURL(SITE)}/`;
// Playwright answers for this address from the folder, as a host of pages would under a project's name.
const SERVER = "http://dampkit.test/manual/";
const WIDE = { viewport: { width: 1280, height: 900 } };
const NARROW = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const filesIn = (folder) =>
    readdirSync(join(SITE, folder), { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
    );
const read = (name) => readFileSync(join(SITE, name), "utf8");
const PAGES = filesIn("").filter((name) => name.endsWith(".html") && !["404.html", "lab/index.html"].includes(name));
const RECIPES = PAGES.filter((name) => name.startsWith("recipes/"));

const browser = await launch();
after(() => browser.close());

function siteTest(name, base, options, body) {
    test(name, async () => {
        const context = await browser.newContext({ offline: true, ...options });
        await context.route(`${SERVER}**`, (route) => {
            const path = join(SITE, decodeURI(new URL(route.request().url()).pathname.replace("/manual", "")));
            return route.fulfill(existsSync(path) ? { path } : { status: 404 });
        });
        const page = await context.newPage();
        const troubles = [];
        page.on("pageerror", (error) => troubles.push(error.stack));
        page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
        context.on("request", (request) => request.url().startsWith(base) || troubles.push(request.url()));
        await body(page, (address) => page.goto(base + address));
        await context.close();
        assert.deepEqual(troubles, []);
    });
}

test("no page names anything to load from another host", () => {
    for (const name of PAGES) assert.doesNotMatch(read(name), /<(?!a )\w+ [^>]*(src|href)="(https?:)?\/\//, name);
});

for (const [way, base, options] of [
    ["from disk", DISK, WIDE],
    ["from a server, on a phone", SERVER, NARROW],
]) {
    siteTest(`search finds a member by its name in any language, ${way}`, base, options, async (page, open) => {
        for (const [name, heading] of Object.entries({
            time_to_reach: "time_to_reach",
            RestingPlace: "resting_place",
        })) {
            await open("index.html");
            if (options.isMobile) await page.locator("header label[for=__search]").first().tap();
            await page.getByRole("textbox", { name: "Search" }).pressSequentially(name);
            await page.locator(`.md-search-result a[href*="/reference/"][href$="#${heading}"]:visible`).first().click();
            await page.locator(`h3#${heading}:target`).waitFor();
        }
    });
}

siteTest("a language that is picked in one recipe stays picked in the next", SERVER, WIDE, async (page, open) => {
    await open("recipes/chase-camera.html");
    await page.locator(".tabbed-labels").getByText("Godot").first().click();
    await open("recipes/tracked-hand.html");
    await page.locator(".tabbed-block:visible", { hasText: "DampkitNoiseFilter" }).waitFor();
    assert.equal(await page.locator(".tabbed-block:visible").count(), 1);
});

siteTest("a page of each kind fits a phone", DISK, NARROW, async (page, open) => {
    for (const name of ["index", "start/c", "recipes/cut", "reference/follower", "porting", "performance"]) {
        await open(`${name}.html`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), NARROW.viewport.width, name);
    }
});

const labLinks = (name) =>
    [...read(name).matchAll(/href="[./]*(lab\/index\.html#[^"]+)"/g)].map(([, link]) => link.replaceAll("&amp;", "&"));
const fieldsOf = (link) => [...new URLSearchParams(link.split("#")[1])].filter(([field]) => field !== "v");

siteTest("every link to the lab opens with its tuning", DISK, WIDE, async (page, open) => {
    for (const link of PAGES.flatMap(labLinks)) {
        await page.goto("about:blank");
        await open(link);
        await page.getByRole("tab", { selected: true }).first().waitFor();
        assert.equal(await page.getByText("The link was not opened").count(), 0, link);
        for (const [field, value] of fieldsOf(link).filter(([, value]) => Number.isFinite(Number(value)))) {
            assert.equal(Number(await page.locator(`#${field}`).inputValue()), Number(value), `${field} of ${link}`);
        }
    }
});

test("each recipe has a plot, and its link to the lab has the numbers of its code in every language", () => {
    assert.equal(RECIPES.length, 9);
    for (const name of RECIPES) {
        assert.match(read(name), /<img [^>]*images\/recipes\//, name);
        const tabs = read(name).split('<div class="tabbed-set')[1].split("<p>")[0].split('"tabbed-block"').slice(1);
        assert(tabs.length >= 4, name);
        const tuning = fieldsOf(labLinks(name)[0]).filter(([field]) =>
            /Time|Zone|Leash|Distance|Ratio|frequency/.test(field),
        );
        for (const tab of tabs) {
            const numbers = tab
                .replace(/<[^>]*>/g, "")
                .match(/\d+(\.\d+)?/g)
                ?.map(Number);
            for (const [field, value] of tuning.filter(([, value]) => value !== "true"))
                assert(numbers.includes(Number(value)), `${field} in ${name}`);
        }
    }
});
