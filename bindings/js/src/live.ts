// The object behind `settings`, whose properties read and retune a running smoother.
import { At, call, check } from "./engine.js";
import { checkTuning, namesOf, readField, writeDefaults, writeTuning, type Kind } from "./kinds.js";
import { addressOf, type State } from "./state.js";
import type { Timing } from "./timings.js";

/** `second` maps the name of a method to the second time that it sets. */
export function liveSettings(kind: Kind, size: number, state: State, second: Record<string, string> = {}): object {
    const exchange = (way: string): void =>
        check(call(`${kind.name}_${way}_settings`, addressOf(state), 8 * At.Settings));
    const load = (): void => {
        writeDefaults(kind);
        exchange("get");
    };
    const get = (name: string, end?: number): unknown => {
        load();
        return readField(kind, name, size, end);
    };
    const set = (tuning: unknown, timed?: string): void => {
        writeTuning(kind, checkTuning(tuning), size, load, timed);
        exchange("set");
    };

    const settings = {};
    const addMethod = (name: PropertyKey, value: unknown): object => Object.defineProperty(settings, name, { value });
    addMethod("set", (tuning: unknown) => set(tuning));
    // JSON has no infinity, and to the library 1e30 means the same.
    addMethod("toJSON", () => Object.fromEntries(namesOf(kind).map((name) => [name, get(name, 1e30)])));
    addMethod(Symbol.for("nodejs.util.inspect.custom"), () => ({ ...settings }));
    for (const [method, field] of Object.entries(second)) {
        addMethod(method, (given?: Timing<string>) => set({ timing: given?.timing ?? null }, field));
    }
    for (const name of namesOf(kind)) {
        Object.defineProperty(settings, name, {
            enumerable: true,
            get: () => get(name),
            set: (value: unknown) => set({ [name]: value }),
        });
    }
    return Object.seal(settings);
}
