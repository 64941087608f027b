// Everything that the page shows follows from this state. Links store it, so within one link version a field never
// changes its name, meaning or initial value, and its range never shrinks.
import { choice, flag, list, number, set, text } from "./fields";
import { fieldsBeyond } from "./settings";
import { CHECKABLE, SMOOTHERS } from "./smoothers";

/** The most frames in one run. */
export const MOST_FRAMES = 20_000;

export const VIEWS = ["graph", "rates", "play", "check", "home"] as const;
export const GAMES = ["field", "level", "network"] as const;
export const TRACES = ["position", "target", "distance", "velocity", "input"] as const;
export type TraceName = (typeof TRACES)[number];

const LATER_FIELDS = {
    // Follower and mover. A box that is not ticked keeps its number, as `limited` does.
    easeIn: flag(true),
    bounded: flag(false),
    min: number(-1, -1e6, 1e6),
    max: number(1, -1e6, 1e6),
    usesFallTime: flag(false),
    fallTime: number(0.2, 0, 100),
    deadZone: number(0, 0, 1e6),
    leashed: flag(false),
    maxDistance: number(1, 0, 1e6),
    usesBrakeTime: flag(false),
    brakeTime: number(0.1, 0, 100),
    moverMode: choice("steer", ["steer", "drive"]),

    /** Draws each run less a run on much shorter frames. */
    difference: flag(false),
    game: choice("field", GAMES),

    // The level's camera, a follower of x and y.
    cameraTimeX: number(0.3, 0, 100),
    cameraTimeY: number(0.5, 0, 100),
    cameraFallTime: number(0.15, 0, 100),
    cameraZoneX: number(1, 0, 100),
    cameraZoneY: number(1, 0, 100),
    cameraLeash: number(3.5, 0, 100),
    cameraBounded: flag(true),
    cameraEaseIn: flag(true),

    /** Whose code Take it home shows: that of what was tuned last, unless the user picks another. */
    source: choice("scenario", ["scenario", "followers", "dials", "camera", "network"]),

    lagDistance: number(0.1, 0, 1e6),
    speedTime: number(0.16, 0.001, 100),
    /** The most by which a frame's input is off. */
    noise: number(0, 0, 1e6),

    // The network scene's link. Delay and jitter are in milliseconds, and the loss is in percent.
    sendRate: number(20, 1, 120),
    delay: number(80, 0, 2000),
    jitter: number(40, 0, 500),
    loss: number(5, 0, 100),
    // Its PlaybackClock, its Snapshots and its lerp.
    margin: number(0.01, 0, 1),
    snapshotTime: number(0.1, 0, 100),
    maxExtrapolation: number(0, 0, 100),
    lerpTime: number(0.1, 0, 100),

    /** The length of a file of which `frames` is only the start, and otherwise 0. */
    fileSeconds: number(0, 0, 1e9),
};

const FIRST_FIELDS = {
    view: choice("graph", VIEWS),
    smoothers: set(["unity", "smooth-damp"], choice("unity", SMOOTHERS), 1, SMOOTHERS.length),

    smoothTime: number(1, 0, 100),
    limited: flag(true),
    maxSpeed: number(20, 0, 1e6),
    guard: flag(false),
    frequency: number(0.2, 0, 1000),
    dampingRatio: number(0.6, 0, 100),
    lead: number(0, 0, 1),
    mode: choice("follow", ["follow", "seek"]),

    scenario: choice("stick", ["stick", "stick-absolute", "step", "ramp", "sine"]),
    speed: number(2, -1e6, 1e6),
    height: number(1, -1e6, 1e6),
    period: number(2, 0.01, 1000),
    positive: number(1, 0, 1000),
    neutral: number(1, 0, 1000),
    negative: number(1, 0, 1000),
    changeRate: number(3, 0.01, 1e6),
    wholeFrames: flag(true),

    duration: number(4, 0.01, 120),
    dt: number(0.03333, 0.0001, 10),
    pacing: choice("even", ["even", "random", "hitches", "file"]),
    seed: number(1, 0, 4294967295, true),
    fileName: text(255),
    /** The file's frame times, in milliseconds. */
    frames: list([], number(0, 0, 10_000), 0, MOST_FRAMES),

    traces: set(["position", "velocity", "input"], choice("position", TRACES), 0, TRACES.length),
    /** The pinned frame. */
    frame: number(41, 0, 1e6, true),
    /** A failing input from the checker, which the graph shows in place of the scenario. */
    failure: text(10_000),

    rates: set([15, 30, 60, 240], number(60, 1, 10_000), 1, 6),
    random: flag(false),
    hitches: flag(false),
    file: flag(false),
    mirrored: flag(false),

    playRate: number(60, 1, 1000),
    tickRate: number(20, 1, 1000),

    checked: choice("unity", CHECKABLE),
    tolerance: number(1e-4, 1e-9, 1),
};

/** A link holds these only where they differ from their initial value. */
export const OPTIONAL_FIELDS = { ...LATER_FIELDS, ...fieldsBeyond({ ...FIRST_FIELDS, ...LATER_FIELDS }) };

export const FIELDS = { ...FIRST_FIELDS, ...OPTIONAL_FIELDS };

export type Key = keyof typeof FIELDS;
export type State = { readonly [K in Key]: (typeof FIELDS)[K]["initial"] };
export type KeyOf<T> = { [K in Key]: State[K] extends T ? K : never }[Key];

export const KEYS = Object.keys(FIELDS) as Key[];
export const INITIAL = Object.fromEntries(KEYS.map((key) => [key, FIELDS[key].initial])) as State;

/** A change of one field, from text. Throws BadInput. */
export function parsed(key: Key, given: string): Partial<State> {
    return { [key]: FIELDS[key].parse(given) };
}

/** All that the state holds of a loaded file. */
export function fileOf({ frames, fileName, fileSeconds }: State): Partial<State> {
    return { frames, fileName, fileSeconds };
}

export function agree(a: State, b: State, except: readonly Key[]): boolean {
    return KEYS.every((key) => except.includes(key) || a[key] === b[key] || String(a[key]) === String(b[key]));
}
