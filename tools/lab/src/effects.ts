// Which settings have an effect on what is showing.
import { SETTINGS } from "./settings";
import { hasSetting, isOwn, type Smoother } from "./smoothers";
import { SOURCE_OF_GAME } from "./source";
import type { Key, State } from "./state";

const CONNECTION: Key[] = [
    "sendRate",
    "delay",
    "jitter",
    "loss",
    "margin",
    "snapshotTime",
    "maxExtrapolation",
    "lerpTime",
];

/** The game on show, or whose code is, if it has settings of its own in place of the smoothers'. */
function sceneOf({ view, game, source }: State): "camera" | "network" | undefined {
    const shown = view === "play" ? SOURCE_OF_GAME[game] : view === "home" ? source : undefined;
    return shown === "camera" || shown === "network" ? shown : undefined;
}

/** Whether the smoothers on show get a stick's gap, and no target of the scenario's. */
export function isSteered({ view, source, scenario }: State): boolean {
    if (view === "home" && source !== "scenario") return source === "dials";
    return view !== "play" && scenario === "stick";
}

/** The settings that are not listed have an effect whenever they are on the page. */
function effectsIn(state: State): Partial<Record<Key, boolean>> {
    const { view, scenario } = state;
    // The checker chooses the timing, the distances, the input and the frames by itself.
    const checking = view === "check" || (view === "graph" && state.failure !== "");
    const smoothers = sceneOf(state) ? [] : view === "check" ? [state.checked] : state.smoothers;
    const using = (test: (smoother: Smoother) => boolean): boolean => smoothers.some(test);
    const has = (name: Smoother): boolean => smoothers.includes(name) && !(checking && name === "mover");

    const settings: Partial<Record<Key, boolean>> = {};
    for (const { member, key, box, unit } of SETTINGS) {
        const acts = !(checking && unit) && using((smoother) => has(smoother) && hasSetting(smoother, member));
        if (box) settings[box.key] = acts;
        settings[key] = acts && (!box || state[box.key]);
    }

    const graph = view === "graph" && !checking;
    const rates = view === "rates";
    const plotting = graph || rates;
    const field = view === "play" && state.game === "field";
    const plots = (...scenarios: State["scenario"][]): boolean => plotting && scenarios.includes(scenario);
    const stick = plots("stick", "stick-absolute");
    const uneven = graph ? ["random", "hitches"].includes(state.pacing) : rates && (state.random || state.hitches);
    // Towards a target that is held, following is seeking.
    const moving = checking || !(isSteered(state) || (plots("step") && state.noise === 0));

    return {
        scenario: plotting || (view === "home" && state.source === "scenario"),
        smoothers: view !== "check" && !sceneOf(state),
        checked: view === "check",
        tolerance: view === "check",

        ...settings,
        lead: has("spring") && moving && state.mode === "follow",
        mode: moving && using((smoother) => isOwn(smoother) && smoother !== "mover"),
        moverMode: has("mover") && !plots("step"),

        speed: field || stick || plots("ramp") || (view === "home" && smoothers.length > 0 && isSteered(state)),
        height: plots("step", "sine"),
        period: plots("sine"),
        positive: stick,
        neutral: stick,
        negative: stick,
        changeRate: field || stick,
        noise: plotting || field,
        wholeFrames: graph && stick,

        playRate: view === "play" || (view === "home" && !["scenario", "dials"].includes(state.source)),
        tickRate: field,
        rates,
        random: rates,
        hitches: rates,
        file: rates,
        mirrored: rates && !state.difference,
        difference: rates,
        pacing: graph,
        dt: uneven || (graph && state.pacing === "even"),
        duration: plotting,
        frames: plotting,
        seed: view === "check" || uneven || (plotting && state.noise > 0),
    };
}

export function effectsOf(state: State): (key: Key) => boolean {
    const effects = effectsIn(state);
    return (key) => {
        const scene = key.startsWith("camera") ? "camera" : CONNECTION.includes(key) ? "network" : undefined;
        return scene ? scene === sceneOf(state) : (effects[key] ?? true);
    };
}
