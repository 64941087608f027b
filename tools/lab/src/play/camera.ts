// The level's camera: its settings, for the engine and as code to paste.
import type { Language } from "../engine";
import type { State } from "../state";
import { BOUNDS } from "./level_map";

type Pair = readonly [x: number, y: number];

/** As FollowerSettings names them. */
export type Camera = Record<"smoothTime" | "fallTime" | "deadZone" | "maxDistance" | "min" | "max", Pair> & {
    bounded: boolean;
    easeIn: boolean;
};

export function cameraOf(state: State): Camera {
    return {
        smoothTime: [state.cameraTimeX, state.cameraTimeY],
        fallTime: [state.cameraTimeX, state.cameraFallTime],
        deadZone: [state.cameraZoneX, state.cameraZoneY],
        maxDistance: [state.cameraLeash, state.cameraLeash],
        ...BOUNDS,
        bounded: state.cameraBounded,
        easeIn: state.cameraEaseIn,
    };
}

const block = (lines: (string | false)[]): string => lines.map((line) => (line ? `    ${line},\n` : "")).join("");

function cppOf({ smoothTime, fallTime, deadZone, maxDistance, min, max, bounded, easeIn }: Camera): string {
    const pair = ([x, y]: Pair): string => `{${x}, ${y}}`;
    const settings = block([
        `.smooth_time = ${pair(smoothTime)}`,
        `.fall_time = ${pair(fallTime)}`,
        `.dead_zone = ${pair(deadZone)}`,
        `.max_distance = ${pair(maxDistance)}`,
        bounded && `.min = ${pair(min)}`,
        bounded && `.max = ${pair(max)}`,
        !easeIn && ".ease_in = false",
    ]);
    return `// Vec2 is your own vector.
dampkit::Follower<Vec2> camera{start, {
${settings}}};

// Every frame:
Vec2 centre = camera.follow(hero, dt);
`;
}

function csharpOf({ smoothTime, fallTime, deadZone, maxDistance, min, max, bounded, easeIn }: Camera): string {
    const pair = ([x, y]: Pair): string => `new Vector2(${x}f, ${y}f)`;
    const settings = block([
        `SmoothTime = ${pair(smoothTime)}`,
        `UseFallTime = true, FallTime = ${pair(fallTime)}`,
        `DeadZone = ${pair(deadZone)}`,
        `UseMaxDistance = true, MaxDistance = ${pair(maxDistance)}`,
        bounded && `UseBounds = true, Min = ${pair(min)}, Max = ${pair(max)}`,
        !easeIn && "EaseIn = false",
    ]);
    return `var camera = new FollowerVector2 {
${settings}};
camera.Reset(start);

// Every frame:
Vector2 centre = camera.Follow(hero, dt);
`;
}

function javascriptOf({ bounded, easeIn, min, max, ...pairs }: Camera): string {
    const settings = Object.entries(bounded ? { ...pairs, min, max } : pairs).map(
        ([name, [x, y]]) => `${name}: [${x}, ${y}]`,
    );
    return `import { Follower } from "dampkit";

const camera = new Follower(start, {
${block([...settings, !easeIn && "easeIn: false"])}});

// Every frame:
const centre = camera.follow(hero, dt);
`;
}

function cOf({ bounded, easeIn, min, max, ...pairs }: Camera): string {
    const settings = Object.entries(bounded ? { ...pairs, min, max } : pairs).map(([name, [x, y]]) => {
        const field = `settings.${name.replace(/[A-Z]/g, "_$&").toLowerCase()}`;
        return `${field}[0] = ${x}, ${field}[1] = ${y};\n`;
    });
    return `// start and hero are arrays of two floats.
dampkit_follower_settings settings;
dampkit_follower_defaults(&settings, sizeof settings);
${settings.join("")}${easeIn ? "" : "settings.ease_in = 0;\n"}dampkit_smoother camera;
dampkit_follower_initf(&camera, DAMPKIT_LINEAR, 2, start, &settings);

// Every frame:
float centre[2];
dampkit_followf(&camera, hero, dt, centre);
`;
}

export function codeOf(camera: Camera): Record<Language, string> {
    return { cpp: cppOf(camera), csharp: csharpOf(camera), javascript: javascriptOf(camera), c: cOf(camera) };
}
