// The one instance of the C library, and the places in its memory through which every call goes.
import { base64 } from "dampkit:wasm";

/** A function of dampkit.h, which returns a status. */
export type Export = (...numbers: number[]) => number;

export interface Engine {
    /** By their names, without `dampkit_`. */
    readonly c: Readonly<Record<string, Export>>;
    readonly doubles: Float64Array;
    readonly floats: Float32Array;
    readonly integers: Int32Array;
    readonly bytes: Uint8Array;
}

// Indices into `doubles`. The build leaves the bytes from 1024 to 16384 free.
export const ARGUMENTS = 128;
export const RESULT = ARGUMENTS + 16;
export const SETTINGS = RESULT + 4;
export const SMOOTHER = SETTINGS + 32;

let instance: Engine | undefined;

function compile(): WebAssembly.Module {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
    try {
        return new WebAssembly.Module(bytes);
    } catch (cause) {
        const advice = "If the page has a content security policy, add 'wasm-unsafe-eval' to its script-src.";
        throw new Error(`dampkit: its WebAssembly did not compile. ${advice}`, { cause });
    }
}

export function engine(): Engine {
    if (instance) return instance;
    const { exports } = new WebAssembly.Instance(compile());
    const { buffer } = exports.memory as WebAssembly.Memory;
    const named = Object.entries(exports).map(([name, value]) => [name.replace("dampkit_", ""), value]);
    return (instance = {
        c: Object.fromEntries(named) as Engine["c"],
        doubles: new Float64Array(buffer),
        floats: new Float32Array(buffer),
        integers: new Int32Array(buffer),
        bytes: new Uint8Array(buffer),
    });
}

export function call(name: string, ...numbers: number[]): number {
    return (engine().c[name] as Export)(...numbers);
}

export function camelCase(text: string): string {
    return text.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** Throws the status as an error, unless it is success. */
export function check(status: number, context = ""): void {
    if (status === 0) return;
    const text = engine().bytes.subarray(call("status_text", status));
    throw new RangeError(`dampkit: ${context}${camelCase(String.fromCharCode(...text.subarray(0, text.indexOf(0))))}.`);
}
