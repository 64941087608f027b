import assert from "node:assert/strict";

import { CLIPBOARD, labTest } from "./lab.js";

labTest(
    "Copy takes what was typed, without Enter",
    async (lab, page) => {
        await lab.open("v=1&view=home");
        await page.click("#smoothTime", { clickCount: 3 });
        await page.keyboard.type("0.25");
        // The page is drawn again between the press and the release.
        await page.getByRole("button", { name: "Copy C++" }).first().click({ delay: 100 });
        assert.match(await lab.clipboard(), /smooth_time = 0\.25/);
    },
    CLIPBOARD,
);

labTest("the code is that of what was tuned last", async (lab, page) => {
    const codeAfter = async (id) => {
        await lab.click("Take it home", "tab");
        return lab.text(id);
    };
    await lab.open("v=1&view=play");
    await lab.set("mode", "seek");
    assert.match(await codeAfter("#cpp-smooth-damp"), /smoother\.seek\(target, dt\)/);
    await lab.set("source", "dials");
    assert.match(await lab.text("#cpp-smooth-damp"), /rate = stick \* 2;\n.*steer\(rate, dt\)/);

    await lab.click("Platformer");
    await lab.set("cameraZoneX", 1.75);
    assert.match(await codeAfter("#cpp-camera"), /dead_zone = \{1\.75, 1\}/);
    assert(await page.isVisible("#cameraZoneX"));

    await lab.click("Graph", "tab");
    await lab.set("scenario", "sine");
    assert.match(await codeAfter("#cpp-smooth-damp"), /smoother\.follow\(target, dt\)/);
});

labTest("a look at the graph does not take the place of the camera's code and data", async (lab, page) => {
    await lab.open("v=1&smoothTime=0.5");
    await lab.click("Play", "tab");
    await lab.click("Level");
    await lab.set("cameraLeash", 2);
    await lab.click("Graph", "tab");
    await page.keyboard.press("ArrowRight");
    const rows = await lab.csv();
    assert.match(await lab.text("#cpp-camera"), /max_distance = \{2, 2\}/);
    assert.equal(rows.length, 12 * 60);
    // Away from the bounds, a hero who runs at 8 units a second pulls the leash tight.
    const gaps = rows.filter((row) => row.hero_x > 10 && row.hero_x < 38).map((row) => row.hero_x - row.follower_x);
    assert(Math.abs(Math.max(...gaps) - 2) < 1e-9 && Math.abs(Math.min(...gaps) + 2) < 1e-9);
});

labTest("a language that lacks what the tuning needs says so, and joins once it can", async (lab, page) => {
    await lab.open("v=1&view=home");
    assert.match(await lab.text("#code-smooth-damp"), /GDScript is left out, since it has no steer/);
    await lab.set("scenario", "ramp");
    assert(await page.isVisible("#gdscript-smooth-damp"));
    assert.match(await lab.text("#code-smooth-damp"), /dampkit\/lite is left out, since it has no speed limit/);
    assert(!(await page.isVisible("#lite-smooth-damp")));
    await lab.set("limited", false);
    assert(await page.isVisible("#lite-smooth-damp"));
});

labTest("after a failure, the CSV is that of the settings", async (lab, page) => {
    await lab.open("v=1&smoothTime=0.5&smoothers=unity");
    const wanted = await lab.csv();
    await lab.open("v=1&view=check&smoothers=unity");
    await page.click("#verdict-mirror button");
    await lab.click("Take it home", "tab");
    await lab.set("smoothTime", 0.5);
    assert.deepEqual(await lab.csv(), wanted);
    await lab.click("Graph", "tab");
    assert(!(await page.isVisible("#failure")));

    await lab.open("v=1&smoothers=unity&failure=mirror/x=0,v=1,g=0,T=1/dt=0.1");
    const runs = (await lab.download("Download this run")).map((row) => row.run);
    assert.deepEqual(runs, ["as given", "as given", "mirrored", "mirrored"]);
});
