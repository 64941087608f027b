// The level's camera: its settings, for the engine and as code to paste.
import type { Code } from "../code";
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

/** The settings for each axis that are in use, in the order of the C++ fields. */
function pairsOf({ smoothTime, fallTime, deadZone, maxDistance, min, max, bounded }: Camera): [string, Pair][] {
    return Object.entries({ smoothTime, fallTime, deadZone, maxDistance, ...(bounded ? { min, max } : {}) });
}

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, "_$&").toLowerCase();

function cppOf(camera: Camera): string {
    const pairs = pairsOf(camera).map(([name, [x, y]]) => `.${snakeCase(name)} = {${x}, ${y}}`);
    const settings = block([...pairs, !camera.easeIn && ".ease_in = false"]);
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

function javascriptOf(camera: Camera): string {
    const settings = pairsOf(camera).map(([name, [x, y]]) => `${name}: [${x}, ${y}]`);
    return `import { Follower } from "dampkit";

const camera = new Follower(start, {
${block([...settings, !camera.easeIn && "easeIn: false"])}});

// Every frame:
const centre = camera.follow(hero, dt);
`;
}

function cOf(camera: Camera): string {
    const settings = pairsOf(camera).map(([name, [x, y]]) => {
        const field = `settings.${snakeCase(name)}`;
        return `${field}[0] = ${x}, ${field}[1] = ${y};\n`;
    });
    return `// start and hero are arrays of two floats.
dampkit_follower_settings settings;
dampkit_follower_defaults(&settings, sizeof settings);
${settings.join("")}${camera.easeIn ? "" : "settings.ease_in = 0;\n"}dampkit_smoother camera;
dampkit_follower_initf(&camera, DAMPKIT_LINEAR, 2, start, &settings);

// Every frame:
float centre[2];
dampkit_followf(&camera, hero, dt, centre);
`;
}

function gdscriptOf(camera: Camera): string {
    const settings = pairsOf(camera).map(([name, [x, y]]) => `\tcamera.${snakeCase(name)} = Vector2(${x}, ${y})\n`);
    return `# Here y points up. Godot's 2D y points down, so there swap the two vertical times.
var camera := DampkitFollower.new(Vector2.ZERO)

func _ready() -> void:
${settings.join("")}${camera.easeIn ? "" : "\tcamera.ease_in = false\n"}\tcamera.reset(start)

func _process(delta: float) -> void:
\tvar centre: Vector2 = camera.follow(hero, delta)
`;
}

export function cameraCode(camera: Camera): Code {
    return {
        cpp: cppOf(camera),
        csharp: csharpOf(camera),
        gdscript: gdscriptOf(camera),
        javascript: javascriptOf(camera),
        c: cOf(camera),
    };
}
