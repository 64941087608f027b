import assert from "node:assert/strict";

import { CLIPBOARD, labTest } from "./lab.js";

// People keep their links. This one has every field of version 1, and must open like this for ever.
const PINNED =
    "v=1&view=graph&smoothers=spring,unity&smoothTime=0.5&limited=true&maxSpeed=7&guard=true&frequency=0.25" +
    "&dampingRatio=0&lead=0.5&mode=seek&scenario=step&speed=3&height=2&period=1.5&positive=0.5&neutral=0.25" +
    "&negative=2&changeRate=4&wholeFrames=false&duration=2&dt=0.02&pacing=file&seed=9&fileName=my+game.csv" +
    "&frames=250,750&traces=position,distance&frame=1&failure=&rates=20,50&random=true&hitches=true&file=true" +
    "&mirrored=true&playRate=30&tickRate=25&checked=gems&tolerance=0.01";

labTest("a version 1 link restores every field", async (lab, page) => {
    await lab.open(PINNED);
    assert.equal(await lab.text("#frame-heading"), "Frame 1, ending at 1 s");
    // A quarter of an undamped swing reaches the target, at 2 · 2π · 0.25.
    const [position, velocity] = /Position out\s+(\S+).*\nVelocity out\s+(\S+)/
        .exec(await lab.text("#readout"))
        .slice(1);
    assert(Math.abs(position - 2) < 1e-12 && Math.abs(velocity - Math.PI) < 1e-12);
    await lab.click("Take it home", "tab");
    const written = new URLSearchParams(new URL(await page.inputValue("#link")).hash.slice(1));
    for (const [name, value] of new URLSearchParams(PINNED))
        assert.equal(written.get(name), name === "view" ? "home" : value);
});

labTest("a version 1 link that leaves fields out keeps its meaning", async (lab, page) => {
    await lab.open("v=1&view=home");
    const initial =
        "v=1&view=home&smoothers=unity,smooth-damp&smoothTime=1&limited=true&maxSpeed=20&guard=false&frequency=0.2" +
        "&dampingRatio=0.6&lead=0&mode=follow&scenario=stick&speed=2&height=1&period=2&positive=1&neutral=1" +
        "&negative=1&changeRate=3&wholeFrames=true&duration=4&dt=0.03333&pacing=even&seed=1&fileName=&frames=" +
        "&traces=position,velocity,input&frame=41&failure=&rates=15,30,60,240&random=false&hitches=false" +
        "&file=false&mirrored=false&playRate=60&tickRate=20&checked=unity&tolerance=0.0001";
    assert.equal(new URL(await page.inputValue("#link")).hash, `#${initial}`);
    await lab.open("v=1&failure=mirror/x=0,v=1,g=0,T=1/dt=0.1");
    assert.match(await lab.text("#failure"), /unity fails/);
});

labTest(
    "the address and the copied link both bring the graph back",
    async (lab, page) => {
        await lab.open();
        await lab.set("smoothTime", 0.123);
        await lab.drop("a&b=#%2C.txt", "10\n30\n20\n");
        const graph = await lab.charts();
        await lab.click("Copy link");
        const copied = await lab.clipboard();
        await page.waitForURL((url) => url.href === copied);
        await lab.open(new URL(copied).hash.slice(1));
        assert((await lab.charts()) === graph);
        assert.equal(await lab.text("#frame-file-note"), "a&b=#%2C.txt: 3 frames.");

        await lab.click("Take it home", "tab");
        for (const [name, id] of [
            ["Copy C++", "cpp"],
            ["Copy C#", "csharp"],
        ]) {
            await lab.click(name);
            assert.equal(await lab.clipboard(), await page.textContent(`#${id}-smooth-damp`));
        }
    },
    CLIPBOARD,
);

labTest("a bad link names its fault and keeps the graph", async (lab, page) => {
    await lab.open("v=1&dt=0.05");
    const good = await lab.charts();
    for (const [fragment, cause] of [
        ["v=2&dt=0.1", "version “2”"],
        ["dt=0.1", "no version"],
        ["v=1&dt=0", "dt: “0” is not a number"],
        ["v=1&smoothers=<i>", "“<i>” is not one of"],
        ["v=1&colour=red", "unknown field “colour”"],
        ["v=1&checked=mover", "“mover” is not one of"],
        ["v=1&pacing=file", "Load a file"],
        ["v=1&failure=mirror/x=%E0", "not a number"],
    ]) {
        await page.evaluate((text) => (location.hash = text), fragment);
        await page.locator("#link-message", { hasText: cause }).waitFor();
        await lab.drawn();
        assert((await lab.charts()) === good, fragment);
    }
    await lab.open("v=9");
    assert.match(await lab.text("#link-message"), /version “9”/);
    assert.match(await lab.text("#stops"), /41 and 103/);
});

labTest("a bad link's message stays while the mouse moves over the charts", async (lab, page) => {
    await lab.open("v=1&dt=abc");
    await page.locator(".u-over").first().hover();
    assert.notEqual(await lab.frame(), 41);
    assert.match(await lab.text("#link-message"), /“abc” is not a number/);
});

labTest("a link restores the follower, the mover, the camera, the filters and the network", async (lab, page) => {
    const more =
        "easeIn=false&bounded=true&min=-2&max=3&usesFallTime=true&fallTime=0.7&deadZone=0.1&leashed=true" +
        "&maxDistance=4&usesBrakeTime=true&brakeTime=0.6&moverMode=drive&difference=true&game=level&cameraTimeX=0.1" +
        "&cameraTimeY=0.2&cameraFallTime=0.4&cameraZoneX=2&cameraZoneY=3&cameraLeash=5&cameraBounded=false" +
        "&cameraEaseIn=false&source=camera&lagDistance=0.2&speedTime=0.3&noise=0.4&sendRate=30&delay=100&jitter=10" +
        "&loss=20&margin=0.05&snapshotTime=0.2&maxExtrapolation=0.1&lerpTime=0.3";
    await lab.open(`v=1&view=home&${more}`);
    assert((await page.inputValue("#link")).endsWith(`&tolerance=0.0001&${more}`));
});

labTest("Back returns from a preset to the tuning, and from a failure to Check", async (lab, page) => {
    await lab.open();
    await lab.set("smoothTime", 0.37);
    await lab.click("Jitter");
    await page.goBack();
    await lab.drawn();
    assert.deepEqual([await page.inputValue("#smoothTime"), await page.inputValue("#scenario")], ["0.37", "stick"]);
    await page.goForward();
    await lab.drawn();
    assert.equal(await page.inputValue("#scenario"), "ramp");

    await lab.click("Check", "tab");
    await page.click("#verdict-mirror button");
    await page.goBack();
    await lab.drawn();
    assert(await page.isVisible("#verdicts"));
});
