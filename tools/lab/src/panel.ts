// The side panel: every setting, shown while it has an effect on the view.
import type { Controls } from "./controls";
import { byId, h, setText, swatch, type Child } from "./dom";
import { isSteered } from "./effects";
import { publishedNumbers, type Engine } from "./engine";
import { fileControl } from "./file_control";
import { short } from "./format";
import { boundsOf, DISTANCE, PLACE, SETTINGS, TIME, type Setting } from "./settings";
import { ABOUT, CHECKABLE, CLASSIC, hasSetting, labelOf, OWN, type Smoother } from "./smoothers";
import type { KeyOf, State } from "./state";
import type { Store } from "./store";

const PHASE = { from: 0, to: 3, step: 0.05 };

/** The stylesheet hides a group whose controls are all hidden. */
function group(title: string, ...controls: HTMLElement[]): HTMLElement {
    return h("section", { class: "group" }, title && h("h2", {}, title), ...controls);
}

function scenarioGroup(c: Controls): HTMLElement {
    return group(
        "",
        c.select("scenario", "Scenario", {
            stick: "Held stick, relative",
            "stick-absolute": "Held stick, absolute",
            step: "Step",
            ramp: "Ramp",
            sine: "Sine",
        }),
        c.entry("playRate", "Frame rate", "fps", { from: 5, to: 240, step: 1 }),
        c.entry("noise", "Noise", "± units", { from: 0, to: 0.5, step: 0.005 }),
    );
}

function smootherGroup(c: Controls): HTMLElement {
    const face = (smoother: Smoother): Child[] => [swatch(smoother), h("span", { title: ABOUT[smoother] }, smoother)];
    return group(
        "Smoothers",
        c.chips("smoothers", "dampkit", OWN, face),
        c.chips("smoothers", "What games ship today", CLASSIC, face),
    );
}

function checkerGroup(c: Controls): HTMLElement {
    const labels = Object.fromEntries(CHECKABLE.map((smoother) => [smoother, labelOf(smoother)]));
    return group(
        "Checker",
        c.select("checked", "Smoother", labels as Record<State["checked"], string>),
        c.entry("tolerance", "Tolerance", "of range", { from: 1e-7, to: 0.1 }),
    );
}

function settingsIn(smoothers: Smoother[]): Setting[] {
    return SETTINGS.filter((setting) => smoothers.some((smoother) => hasSetting(smoother, setting.member)));
}

/** Min and max share a box. */
function controlsFor(c: Controls, settings: Setting[]): HTMLElement[] {
    return settings.flatMap(({ key, label, unit, help, slider, box, initial }, index) => {
        const control =
            typeof initial === "boolean"
                ? c.checkbox(key as KeyOf<boolean>, label)
                : c.entry(key as KeyOf<number>, label, unit, slider);
        control.title = help;
        return box && box !== settings[index - 1]?.box ? [c.checkbox(box.key, box.label), control] : [control];
    });
}

function crossingNote(state: State): string {
    const [midpoint = 0, other] = boundsOf(state);
    return other === undefined ? `Min is above Max, so both count as their midpoint, ${short(midpoint, 6)}.` : "";
}

function tuningGroups(c: Controls, engine: Engine): HTMLElement[] {
    const plain = settingsIn(["smooth-damp", "damper", "spring"]);
    const further = (...smoothers: Smoother[]): Setting[] =>
        settingsIn(smoothers).filter((setting) => !plain.includes(setting));
    const published = c.note("lagDistance", (state) => publishedNumbers(engine.describe(state, "one-euro", false)));
    const target = c.select("mode", "Target", { follow: "follow: it moves", seek: "seek: it jumps" });
    const speed = c.select("moverMode", "Mover's speed", { steer: "steer: it glides", drive: "drive: it jumps" });
    return [
        group("Tuning", ...controlsFor(c, plain), target),
        group(
            "Follower and mover",
            ...controlsFor(c, further("follower", "mover")),
            c.note("max", crossingNote),
            speed,
        ),
        group("Filters", ...controlsFor(c, further("noise-filter")), published),
    ];
}

function cameraGroup(c: Controls): HTMLElement {
    return group(
        "Camera",
        c.entry("cameraTimeX", "Smooth time, sideways", "s", TIME),
        c.entry("cameraTimeY", "Smooth time, up", "s", TIME),
        c.entry("cameraFallTime", "Fall time", "s", TIME),
        c.entry("cameraZoneX", "Dead zone, sideways", "units", DISTANCE),
        c.entry("cameraZoneY", "Dead zone, vertical", "units", DISTANCE),
        c.entry("cameraLeash", "Leash", "units", { ...DISTANCE, to: 8 }),
        c.checkbox("cameraBounded", "Keep within the level"),
        c.checkbox("cameraEaseIn", "Ease in"),
    );
}

function networkGroups(c: Controls): HTMLElement[] {
    const wait = { from: 0, to: 0.5, step: 0.005 };
    return [
        group(
            "Network",
            c.entry("sendRate", "Send rate", "packets/s", { from: 1, to: 60, step: 1 }),
            c.entry("delay", "Delay", "ms", { from: 0, to: 500, step: 5 }),
            c.entry("jitter", "Jitter", "further ms, at most", { from: 0, to: 250, step: 5 }),
            c.entry("loss", "Loss", "%", { from: 0, to: 60, step: 1 }),
        ),
        group(
            "PlaybackClock and Snapshots",
            c.entry("margin", "Margin", "s", wait),
            c.entry("snapshotTime", "Smooth time", "s", TIME),
            c.entry("maxExtrapolation", "Max extrapolation", "s", wait),
        ),
        group("Lerp to the last packet", c.entry("lerpTime", "Smooth time", "s", TIME)),
    ];
}

function framesGroup(store: Store, c: Controls, engine: Engine): HTMLElement {
    return group(
        "Frames",
        c.entry("tickRate", "Fixed ticks", "per s", { from: 5, to: 120, step: 1 }),
        c.checkbox("difference", "Show the difference from a fine run"),
        c.entry("rates", "Rates", "fps"),
        c.checkbox("random", "Random intervals"),
        c.checkbox("hitches", "Hitches"),
        c.checkbox("file", "Frames from the file"),
        c.checkbox("mirrored", "Mirrored runs"),
        c.select("pacing", "Pacing", {
            even: "Even",
            random: "Random intervals",
            hitches: "Hitches",
            file: "From the file",
        }),
        c.entry("dt", "Frame time, dt", "s", { from: 0.001, to: 0.25 }),
        c.entry("duration", "Duration", "s", { from: 0.5, to: 20, step: 0.5 }),
        c.shownFor("frames", fileControl(store, c, engine)),
    );
}

function inputGroup(store: Store, c: Controls): HTMLElement {
    // A relative stick sets how far ahead of the value the target is.
    const speedUnit = h("span");
    store.subscribe((state) =>
        setText(speedUnit, state.view === "play" || isSteered(state) ? "units ahead" : "units/s"),
    );
    return group(
        "Input",
        c.entry("speed", "Speed", speedUnit, { from: 0, to: 10, step: 0.1 }),
        c.entry("height", "Height", "units", PLACE),
        c.entry("period", "Period", "s", { from: 0.1, to: 10 }),
        c.entry("positive", "Positive phase", "s", PHASE),
        c.entry("neutral", "Neutral phase", "s", PHASE),
        c.entry("negative", "Negative phase", "s", PHASE),
        c.entry("changeRate", "Change rate", "per s", { from: 0.5, to: 50 }),
        c.checkbox("wholeFrames", "Count phases in whole frames"),
    );
}

export function mountPanel(store: Store, c: Controls, engine: Engine): void {
    byId("panel").append(
        scenarioGroup(c),
        checkerGroup(c),
        smootherGroup(c),
        ...tuningGroups(c, engine),
        cameraGroup(c),
        ...networkGroups(c),
        framesGroup(store, c, engine),
        inputGroup(store, c),
        group("Chance", c.entry("seed", "Seed")),
    );
}
