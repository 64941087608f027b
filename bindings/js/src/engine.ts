// The one instance of the C library, and the places in its memory through which every call goes.
import { base64 } from "dampkit:wasm";

/** A function of dampkit.h, which returns a status. */
export type Export = (...numbers: number[]) => number;

/** Indices into `doubles`. The build leaves the bytes from 1024 to 16384 free. */
export const enum At {
    Arguments = 128,
    Result = Arguments + 16,
    Settings = Result + 4,
    Smoother = Settings + 32,
}

/** The bytes at the end of the memory in which states stay between calls: about 4,000 smoothers. */
export const ROOM = 1 << 20;

// `startEngine` sets these, and every constructor calls it.
/** The functions by their names, without `dampkit_`. */
export let c: Readonly<Record<string, Export>>;
export let doubles: Float64Array;
export let integers: Int32Array;

function compile(): WebAssembly.Module {
    if (typeof WebAssembly === "undefined") {
        throw new Error("dampkit: there is no WebAssembly here. Use dampkit/lite.");
    }
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i += 1) bytes[i] = text.charCodeAt(i);
    try {
        return new WebAssembly.Module(bytes);
    } catch (cause) {
        throw new Error(
            "dampkit: its WebAssembly did not compile. " +
                "If the page has a content security policy, add 'wasm-unsafe-eval' to its script-src.",
            { cause },
        );
    }
}

export function startEngine(): void {
    if (c) return;
    const module = compile();
    const { exports } = new WebAssembly.Instance(module);
    const memory = exports.memory as WebAssembly.Memory;
    memory.grow(ROOM >> 16);
    doubles = new Float64Array(memory.buffer);
    integers = new Int32Array(memory.buffer);
    c = Object.fromEntries(
        Object.entries(exports).map(([name, value]) => [name.replace("dampkit_", ""), value as Export]),
    );
}

export function call(name: string, ...numbers: number[]): number {
    return (c[name] as Export)(...numbers);
}

export function camelCase(text: string): string {
    return text.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** Throws the status as an error, unless it is success. */
export function check(status: number, context = ""): void {
    if (status === 0) return;
    const text = new Uint8Array(doubles.buffer, call("status_text", status));
    throw new RangeError(`dampkit: ${context}${camelCase(String.fromCharCode(...text.subarray(0, text.indexOf(0))))}.`);
}
