// The level's camera as code to paste.
import { BOUNDS } from "../level_map";
import type { State } from "../state";

type Setting = [cpp: string, csharp: string, value: readonly number[] | boolean];

const ABOUT_BOUNDS = `// The bounds are the level's edges, less half a screen.\n`;

function settingsOf(state: State): Setting[] {
    const bounds: Setting[] = [
        ["min", "Min", BOUNDS.min],
        ["max", "Max", BOUNDS.max],
    ];
    return [
        ["smooth_time", "SmoothTime", [state.cameraTimeX, state.cameraTimeY]],
        ["fall_time", "UseFallTime = true, FallTime", [state.cameraTimeX, state.cameraFallTime]],
        ["dead_zone", "DeadZone", [state.cameraZoneX, state.cameraZoneY]],
        ["max_distance", "UseMaxDistance = true, MaxDistance", [state.cameraLeash, state.cameraLeash]],
        ...(state.cameraBounded ? bounds : []),
        ["ease_in", "EaseIn", state.cameraEaseIn],
    ];
}

export function cameraCode(state: State): { cpp: string; csharp: string } {
    const settings = settingsOf(state);
    const about = `// start and hero are the hero's place, and y points up.\n${state.cameraBounded ? ABOUT_BOUNDS : ""}`;
    const cpp = settings.map(
        ([name, , value]) => `    .${name} = ${typeof value === "boolean" ? value : `{${value.join(", ")}}`},\n`,
    );
    const csharp = settings.map(
        ([, name, value]) =>
            `    ${name} = ${typeof value === "boolean" ? value : `new Vector2(${value.join("f, ")}f)`},\n`,
    );
    if (state.cameraBounded) csharp.splice(-3, 0, "    UseBounds = true,\n");
    return {
        cpp: `${about}struct Vec2 { double x, y; };  // or your own
dampkit::Follower<Vec2> camera{{start.x, start.y}, {
${cpp.join("")}}};

// Every frame:
Vec2 centre = camera.follow({hero.x, hero.y}, dt);`,
        csharp: `${about}var camera = new FollowerVector2 {
${csharp.join("")}};
camera.Reset(start);

// Every frame:
Vector2 centre = camera.Follow(hero, dt);`,
    };
}
