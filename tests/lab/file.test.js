import assert from "node:assert/strict";

import { labTest } from "./lab.js";

const CAPTURE = "Application,ProcessID,MsBetweenPresents\r\ngame.exe,1,10\r\ndwm.exe,2,99\r\ngame.exe,1,12.5\r\n";

labTest("frame times are read as people save them", async (lab) => {
    await lab.open();
    const files = {
        "capture.csv": CAPTURE,
        "utf-16.csv": Buffer.from(`\ufeff${CAPTURE}`, "utf16le"),
        "commented.csv": `\ufeff//Game=one, two\n\n${CAPTURE}`,
        "semicolons.csv": 'Application;"msBetweenPresents"\n"a;b";10\n"a;b";12,5\n',
        "version-2.csv": "Application,FrameTime\na,NA\na,10\na,12.5\n",
        "log.csv": "frame,frametime\n0,0.01\n1,0.0125\n",
        "milliseconds.txt": "# ms\n10\n12,5\n",
        "seconds.txt": "dt\n0.01\n0.0125",
        "libre-office.csv": '"10,000";\n"12,500";\n',
        "french.csv": "Écart (ms)\n10\n12,5\n",
        "german.csv": "Frame;Frametime (ms)\n1;10,000\n2;12,500\n",
        "rates.txt": "FPS\n100\n80\n",
        "cut.csv": `${CAPTURE}game.exe`,
    };
    for (const [name, content] of Object.entries(files)) {
        await lab.drop(name, content);
        assert.match(await lab.text("#frame-file-note"), /: 2 frames/, name);
        // Frame 41 ends the 21st round of 22.5 ms.
        assert.equal(await lab.text("#frame-heading"), "Frame 41, ending at 0.4725 s", name);
    }
});

labTest("a bad file names its fault and keeps the graph", async (lab) => {
    await lab.open();
    await lab.drop("good.csv", CAPTURE);
    const good = await lab.charts();
    for (const [name, content, cause] of [
        ["empty.csv", "", /It is empty/],
        ["zeros.txt", "0\n0\n", /takes any time/],
        ["text.csv", `${CAPTURE}game.exe,1,<b>slow</b>\n`, /Line 5, .*: "<b>slow<\/b>" is not a frame time/],
        ["short.csv", `${CAPTURE}game.exe\ngame.exe,1,10\n`, /Line 5.* ends before/],
        ["negative.txt", "10\n-3\n", /Line 2/],
        ["table.csv", "time,x\n0,1\n1,2\n", /is named MsBetweenPresents/],
        ["picture.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /No row of numbers/],
        ["unmarked.csv", Buffer.from(CAPTURE, "utf16le"), /save it as UTF-8/],
        ["damaged.csv", Buffer.from(`\ufeff${CAPTURE}\udc00`, "utf16le"), /UTF-16/],
        ["book.xlsx", "PK\x03\x04", /save it as CSV/],
        ["capture.json", '{"Runs":[]}', /save it as CSV/],
        ["instants.txt", "0\n1\n2\n3\n4\n5\n6\n7\n", /like instants/],
        ["microseconds.txt", "16667\n", /leaves the unit open/],
        ["endless.txt", "16\n1e99\n17\n", /Frame 1 is longer than 10 s/],
        ["too-fine.txt", "0.00001\n", /capped/],
    ]) {
        await lab.drop(name, content);
        assert.match(await lab.text("#frame-file-message"), cause, name);
        assert((await lab.charts()) === good, name);
    }
});

labTest("a chosen file joins the frame rates, and a long one says where it was cut", async (lab, page) => {
    await lab.open("v=1&view=rates");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(".drop")]);
    await chooser.setFiles({
        name: "<i>long.txt",
        mimeType: "text/plain",
        buffer: Buffer.from("16.5\n".repeat(25_000)),
    });
    await page.locator("#schedules", { hasText: "<i>long.txt" }).waitFor();
    assert.match(await lab.text("#frame-file-note"), /The first 20,000 of 25,000 frames/);
    await lab.set("file", false);
    assert.doesNotMatch(await lab.text("#schedules"), /long/);
});

labTest("a capture that is cut still knows its length after a reload", async (lab, page) => {
    await lab.open();
    await lab.drop("long.txt", "3\n3\n4\n".repeat(9000));
    const share = "The first 66.7 s of its 90 s are played.";
    assert.equal(await lab.text("#frame-file-share"), share);
    await page.waitForURL(/long\.txt/);
    await page.reload();
    await page.locator("#frame-file-note", { hasText: "The first 20,000 frames" }).waitFor();
    assert.equal(await lab.text("#frame-file-share"), share);
});

labTest("a short, quick capture loads after a long one", async (lab) => {
    await lab.open();
    await lab.drop("long.txt", "20\n".repeat(4000));
    assert.equal(await lab.text("#frame-file-share"), "All of its 80 s are played.");
    await lab.drop("quick.txt", "2.5\n".repeat(8000));
    assert.equal(await lab.text("#frame-file-message"), "");
    assert.equal(await lab.text("#frame-file-share"), "All of its 20 s are played.");
});

labTest(
    "a capture is played whole or says how much, is in a link only while in use, and can be removed",
    async (lab, page) => {
        const link = async () => {
            await lab.click("Take it home", "tab");
            const text = await page.inputValue("#link");
            await lab.click("Graph", "tab");
            return text;
        };
        await lab.open();
        const plain = await link();
        await lab.drop("capture.txt", "10\n20\n".repeat(500));
        assert.equal(await lab.text("#frame-file-share"), "All of its 15 s are played.");
        assert.equal(await page.getAttribute("#frame", "max"), "999");
        await lab.set("duration", 4);
        assert.equal(await lab.text("#frame-file-share"), "The first 4 s of its 15 s are played.");
        assert((await link()).length > 3000);
        await lab.set("pacing", "even");
        assert.equal(await link(), plain);
        await lab.set("pacing", "file");
        await lab.click("Remove the file");
        assert.equal(await link(), plain);
        assert(!(await page.isVisible("#frame-file-note")));
    },
);
