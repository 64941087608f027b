// Turns the calls that were recorded for the C# package (see tests/unity/steps/record.hpp) into calls of dampkit.h.
// As a program, it prints them for tests/c/replay.py: one JSON object a line, in Python's dialect.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const TYPE = /^(Damper|SmoothDamp|Spring|Follower|Mover|Transition|Interpolated|NoiseFilter|Snapshots)(\w+)$/;
const KINDS = {
    Float: ["linear", 1],
    Angle: ["degrees", 1],
    Radians: ["radians", 1],
    Scale: ["scale", 1],
    Vector2: ["linear", 2],
    Vector3: ["linear", 3],
    Vector4: ["linear", 4],
    Color: ["linear", 4],
    Quaternion: ["rotation", 4],
};
// The C name, and the arguments: v for a value, r for a rate, q for a quaternion. A number may follow them.
const MEMBERS = {
    "Follow(3)": ["follow_oriented", "vq"],
    "Predict(2)": ["predict_at_rate", "r"],
    "Cut(4)": ["cut_with_velocities", "vrvr"],
    "Cut(5)": ["cut_with_sweeps", "vvvv"],
    "SettleTime(2)": ["spring_settle_time"],
    Cut: ["cut", "vv"],
    Steer: ["steer", "r"],
    Drive: ["drive", "r"],
    SetVelocity: ["set_velocity", "r"],
};
const SWITCHES = {
    UseFallTime: { fall_time: -Infinity },
    UseBrakeTime: { brake_time: -Infinity },
    UseMaxDistance: { max_distance: Infinity },
    UseBounds: { min: -Infinity, max: Infinity },
};
const SETTING = /^(\w+Time|\w+Distance|Frequency|DampingRatio|Lead|DeadZone|Margin|Min|Max\w*)$/;
// C# has its defaults as floats, and these are the ones that a float rounds. The other types have 0.3 s.
const DEFAULTS = {
    spring: {},
    interpolated: {},
    noise_filter: { smooth_time: Math.fround(0.3), speed_time: Math.fround(1 / (2 * Math.PI)) },
    snapshots: { smooth_time: Math.fround(0.1) },
    playback_clock: { margin: Math.fround(0.01), max_drift: Math.fround(0.05) },
};

const snakeCase = (name) => name.replace(/\B[A-Z]/g, "_$&").toLowerCase();

/** A double as the library gives a float: finite, and not subnormal. */
export function narrow(number) {
    const most = 3.4028234663852886e38;
    return number !== 0 && Math.abs(number) < 2 ** -126 ? 0 : Math.fround(Math.max(-most, Math.min(number, most)));
}

function* records() {
    const bytes = readFileSync(new URL("../../build/unity/steps.bin", import.meta.url));
    let at = 0;
    const numbers = () => Array.from({ length: bytes[at++] }, () => bytes.readDoubleLE((at += 8) - 8));
    while (at < bytes.length) {
        const [type, member] = bytes.toString("latin1", at + 1, (at += 1 + bytes[at])).split(".");
        const [given, results] = [numbers(), numbers()];
        yield { type, member, given, fails: results.pop() > 0, results };
    }
}

/** What a field or a Set of the C# class does to the settings, or nothing for another member. */
function changeBy({ member, given }, run, timing) {
    if (member in SWITCHES) return given[0] ? {} : SWITCHES[member];
    if (member === "EaseIn" || member === "NoOvershoot") return { [snakeCase(member)]: given[0] !== 0 };
    if (SETTING.test(member)) return { [snakeCase(member)]: given.length > 1 ? given : given[0] };
    const [set, field, ofDamper] = /^Set(Fall|Brake)?(\(damper\))?$/.exec(member) ?? [];
    if (!set) return undefined;
    if (run.kind === "spring") return { frequency: Math.fround(timing[0]), damping_ratio: Math.fround(timing[1]) };
    if (run.kind === "noise_filter") {
        const [smooth_time, lag_distance, speed_time] = timing.map(Math.fround);
        return ofDamper ? { smooth_time } : { smooth_time, lag_distance, speed_time };
    }
    if (!("ease_in" in run.settings)) return { smooth_time: Math.fround(timing[run.kind === "damper" ? 0 : 1]) };
    const ease_in = run.settings.ease_in && !ofDamper;
    return { ease_in, [`${field?.toLowerCase() ?? "smooth"}_time`]: narrow(timing[ease_in ? 1 : 0]) };
}

function callOf({ member, given, results, fails }, { kind, space, size }) {
    const freedom = space === "rotation" ? 3 : size;
    const [name, shapes = given.length >= size && !/Update|Predict|Settle|Reach|polate/.test(member) ? "v" : ""] =
        MEMBERS[member] ?? [snakeCase(member)];
    const vectors = [...shapes].map((shape) => given.splice(0, { v: size, r: freedom, q: 4 }[shape]));
    const held = { transition: [], interpolated: [], mover: ["value", "velocity"] }[kind] ?? [
        "value",
        "target",
        "velocity",
    ];
    const state = {};
    for (const part of held.reverse()) state[part] = results.splice(part === "velocity" ? -freedom : -size);
    return {
        op: "call",
        name: kind === "transition" && name === "reset" ? "transition_reset" : name,
        vectors,
        numbers: given,
        results,
        state,
        fails,
    };
}

/** Of Snapshots or a PlaybackClock, which take a time first and then any value. */
function playbackCallOf({ member, given, results, fails }) {
    const numbers = given.splice(0, member === "Shift" ? 0 : 1);
    return {
        op: "playback",
        name: snakeCase(member),
        numbers,
        vectors: given.length > 0 ? [given] : [],
        results,
        fails,
    };
}

function newRun(kind, [space, size], [capacity = 32]) {
    const start = space === "rotation" ? [0, 0, 0, 1] : Array(size).fill(space === "scale" ? 1 : 0);
    const settings = DEFAULTS[kind] ?? { smooth_time: Math.fround(0.3) };
    return { op: "new", kind, space, size, start, settings, ...(kind === "snapshots" && { capacity }) };
}

/** It leaves out what C and JavaScript do not have: the free functions, the classic ones, and capacities below 32. */
export function* steps() {
    let [run, timing, retuned] = [undefined, [], false];
    for (const record of records()) {
        const { type, member, given: numbers, results, fails } = record;
        if (type === "Timing") {
            timing = results;
            const name = MEMBERS[member]?.[0] ?? snakeCase(member);
            if (name !== "smooth_time" && name !== "frequency") yield { op: "timing", name, numbers, results, fails };
        }
        if (type === "FixedStep") yield { op: "clock", name: snakeCase(member), numbers, results, fails };
        const [, model, valueKind] = type === "PlaybackClock" ? [type, type, "Float"] : (TYPE.exec(type) ?? []);
        if (!(valueKind in KINDS)) continue;
        if (member === "New") run = newRun(snakeCase(model), KINDS[valueKind], numbers);
        if (run.capacity < 32) continue;
        if (member === "New") {
            retuned = false;
            yield run;
            continue;
        }
        const change = changeBy(record, run, timing);
        if (change) {
            run = { ...run, settings: { ...run.settings, ...change } };
            retuned = true;
            continue;
        }
        if (retuned) yield { op: "settings", settings: run.settings };
        retuned = false;
        yield /Snapshots|PlaybackClock/.test(model) ? playbackCallOf(record) : callOf(record, run);
    }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
    const spell = (_, value) => (typeof value === "number" ? `#${Object.is(value, -0) ? "-0.0" : value}` : value);
    console.log(Array.from(steps(), (step) => JSON.stringify(step, spell).replace(/"#([^"]+)"/g, "$1")).join("\n"));
}
