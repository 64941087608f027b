// Starting points, each with one sentence on what to look at.
import { agree, fileOf, INITIAL, type State } from "./state";

export interface Preset {
    name: string;
    lookAt: string;
    change: Partial<State>;
}

const FILTERS: Partial<State> = {
    smoothers: ["noise-filter", "one-euro", "damper"],
    smoothTime: 0.5,
    lagDistance: 0.15,
    noise: 0.1,
};

export const PRESETS: Preset[] = [
    {
        name: "The bug",
        lookAt: "Look at the velocity when the stick is let go: unity drops to zero in one frame, while dampkit eases to rest.",
        change: {},
    },
    {
        name: "The same at 60 fps",
        lookAt: "At 60 fps unity stops dead going down but not going up, so it ends at 0.27 although the input was symmetric.",
        change: { dt: 0.01667, frame: 200 },
    },
    {
        name: "The moving-target fix",
        lookAt: "moving-target stops dead both ways, which is at least even-handed; dampkit's overshoot guard brakes instead.",
        change: { dt: 0.01667, frame: 80, smoothers: ["unity", "moving-target", "smooth-damp"], guard: true },
    },
    {
        name: "Lerp against damping",
        lookAt: "Both lerps move differently at each frame rate, while exponential damping draws one curve at all of them.",
        change: {
            view: "rates",
            smoothers: ["lerp", "lerp-dt", "exp-lerp", "damper"],
            scenario: "step",
            smoothTime: 0.15,
            duration: 1,
        },
    },
    {
        name: "Jitter",
        lookAt: "Behind a steady target on uneven frames, unity's distance shakes, while dampkit's settles to a constant.",
        change: { scenario: "ramp", pacing: "random", smoothTime: 0.1, duration: 3, traces: ["distance", "velocity"] },
    },
    {
        name: "Fixed-step stutter",
        lookAt: "At 50 ticks and 60 frames a second the raw body misses every sixth frame; the other two move evenly.",
        change: { view: "play", tickRate: 50, smoothTime: 0.3 },
    },
    {
        name: "Platformer",
        lookAt: "At 15 fps the usual camera strays from where it is at 240, and dampkit's hardly does. Run with ← and →, jump with ↑.",
        change: { view: "play", game: "level", playRate: 15 },
    },
    {
        name: "Shaky hand",
        lookAt: "The pointer trembles. All three rings are calm while it rests, but only the two filters keep up when it moves.",
        change: { ...FILTERS, view: "play" },
    },
    {
        name: "Noisy sensor",
        lookAt: "Both filters are calm at rest and keep up in motion. A damper with the same smooth time trails far behind.",
        change: {
            ...FILTERS,
            scenario: "stick-absolute",
            neutral: 2,
            duration: 6,
            dt: 0.01667,
            traces: ["position", "target", "velocity"],
        },
    },
    {
        name: "Bad network",
        lookAt: "The lerp lurches with each late or lost packet, while Snapshots runs evenly until its buffer is empty.",
        change: { view: "play", game: "network", jitter: 80, loss: 15 },
    },
];

/** A loaded file outlives a preset. */
export function stateFor(preset: Preset, current: State): State {
    return { ...INITIAL, ...fileOf(current), ...preset.change };
}

export function presetShownBy(state: State): Preset | undefined {
    return PRESETS.find((preset) => agree(state, stateFor(preset, state), ["frame", "traces", "checked", "source"]));
}
