import assert from "node:assert/strict";

import { labTest } from "./lab.js";

labTest("Frame rates gives the spread, and overlays what is switched on", async (lab) => {
    await lab.open("v=1&view=rates&smoothers=unity,moving-target,smooth-damp");
    assert.match(await lab.text("#rates-unity"), /Spread\s+5\.3%/);
    assert.match(await lab.text("#rates-moving-target"), /Spread\s+6\.9%/);
    assert.match(await lab.text("#rates-smooth-damp"), /Spread\s+0%\s+\(\de-1\d\)/);
    assert.match(await lab.text("#rates-unity"), /between rates[^]*up against down[^]*without braking/);
    assert.match(await lab.text("#rates-key"), /^Spread: .*\nMirror: .*\nOvershoot: .*\nDead stops: /);
    for (const [id, value] of [
        ["rates", "20 50"],
        ["random", true],
        ["hitches", true],
        ["mirrored", true],
    ]) {
        const before = await lab.charts();
        await lab.set(id, value);
        assert((await lab.charts()) !== before, id);
    }
    assert.equal(await lab.text("#schedules"), "20 fps\n50 fps\nrandom intervals\nhitches\nmirrored, negated back");
    assert.match(await lab.text("#rates-unity"), /From a fine run\s+\d/);
    await lab.set("rates", "60, fast");
    assert.match(await lab.text("#rates-message"), /“fast” is not a number/);
    await lab.set("file", true);
    assert.match(await lab.text("#file-message"), /Load a file/);
});

labTest("lines that part have their reason, and lines that coincide need none", async (lab) => {
    for (const [fragment, reasons] of [
        [
            "",
            {
                damper: /once a frame/,
                spring: /once a frame/,
                follower: /once a frame/,
                "smooth-damp": /^$/,
                mover: /^$/,
            },
        ],
        ["scenario=ramp&deadZone=0.5", { damper: /^$/, spring: /^$/, follower: /^$/, mover: /^$/ }],
        ["scenario=ramp&mode=seek&moverMode=drive", { damper: /^seek holds/, mover: /^drive holds/ }],
        ["scenario=ramp", { "noise-filter": /solved to 1e-4/, "one-euro": /gap over dt/ }],
        ["scenario=ramp&noise=0.1", { damper: /noisy sample/ }],
        ["scenario=sine", { "smooth-damp": /as a straight line/ }],
    ]) {
        await lab.open(`v=1&view=rates&smoothers=${Object.keys(reasons)}&${fragment}`);
        for (const [smoother, reason] of Object.entries(reasons)) {
            const text = await lab.text(`#rates-${smoother} .reason`);
            assert.match(text, reason, `${smoother}, ${fragment}`);
            const spread = await lab.text(`#rates-${smoother} dd >> nth=0`);
            assert.equal(/^0%( \(\de-1\d\))?$/.test(spread), text === "", spread);
        }
    }
});

labTest("the difference from a fine run parts lines that lie on each other, and leaves dampkit's flat", async (lab) => {
    await lab.open("v=1&view=rates&scenario=step");
    await lab.set("difference", true);
    const spanOf = (smoother) => lab.colouredShareOf(`#rates-${smoother} canvas`);
    assert((await spanOf("unity")) > 0.3);
    assert((await spanOf("smooth-damp")) < 0.02);
    assert.match(await lab.text("#rates-unity figcaption"), /^Difference from a fine run/);
    // All share one scale, on which unity's thousandth is lost beside lerp's nine tenths.
    await lab.set("smoothers-lerp", true);
    assert((await spanOf("lerp")) > 0.3 && (await spanOf("unity")) < 0.02);
});
