// Calls into the WebAssembly module. engine/host.hpp is the other end.

export type Request = Record<string, number | boolean | string | Uint8Array | readonly number[] | readonly string[]>;

/** What one call wrote. A field can be written many times, and `index` counts those. */
export class Reply {
    readonly fields = new Map<string, (Float64Array | string)[]>();

    count(field: string): number {
        return this.fields.get(field)?.length ?? 0;
    }

    /** Something for each time that the field was written. */
    each<T>(field: string, make: (index: number) => T): T[] {
        return Array.from({ length: this.count(field) }, (_, index) => make(index));
    }

    numbers(field: string, index = 0): Float64Array {
        const value = this.fields.get(field)?.[index];
        if (!(value instanceof Float64Array)) throw new Error(`The engine wrote no numbers for ${field}`);
        return value;
    }

    number(field: string): number {
        return this.numbers(field)[0] ?? NaN;
    }

    text(field: string, index = 0): string {
        const value = this.fields.get(field)?.[index];
        if (typeof value !== "string") throw new Error(`The engine wrote no text for ${field}`);
        return value;
    }
}

export type Call = (name: string, request: Request) => Reply;

let compiled: Promise<WebAssembly.Module> | undefined;

/** The page holds the module as gzip in base64. */
async function compile(): Promise<WebAssembly.Module> {
    const binary = atob(document.getElementById("engine")?.textContent ?? "");
    const packed = new Blob([new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index))]);
    return WebAssembly.compile(
        await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    );
}

/** A new instance. A call that the engine refuses throws the `refusal`, and leaves the instance unfit for more. */
export async function instantiate(refusal = (message: string): Error => new Error(message)): Promise<Call> {
    const decoder = new TextDecoder();
    const encoder = new TextEncoder();
    let request: Request = {};
    let reply = new Reply();

    // Memory can grow during a call, which detaches every view of it, so none is kept.
    const memory = (): ArrayBuffer => (instance.exports.memory as WebAssembly.Memory).buffer;
    const nameAt = (address: number): string => {
        const bytes = new Uint8Array(memory(), address);
        return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    };
    const read = (address: number): Request[string] => {
        const value = request[nameAt(address)];
        if (value === undefined) throw new Error(`The request has no ${nameAt(address)}`);
        return value;
    };
    const write = (address: number, value: Float64Array | string): void => {
        const field = nameAt(address);
        reply.fields.set(field, [...(reply.fields.get(field) ?? []), value]);
    };
    const host = {
        readNumbers(field: number, items: number, room: number): number {
            const value = read(field);
            const values = typeof value === "object" ? (value as number[]) : [Number(value)];
            if (room > 0) new Float64Array(memory(), items, room).set(values);
            return values.length;
        },
        readText(field: number, items: number, room: number): number {
            const value = read(field);
            const bytes = value instanceof Uint8Array ? value : encoder.encode(String(value));
            if (room > 0) new Uint8Array(memory(), items, room).set(bytes);
            return bytes.length;
        },
        refuse(message: number, length: number): never {
            throw refusal(decoder.decode(new Uint8Array(memory(), message, length)));
        },
        writeNumbers(field: number, items: number, count: number): void {
            write(field, new Float64Array(memory(), items, count).slice());
        },
        writeText(field: number, items: number, count: number): void {
            write(field, decoder.decode(new Uint8Array(memory(), items, count)));
        },
    };
    // The C library links these for its message before an abort. There are no files here.
    const badDescriptor = (): number => 8;
    const wasi = { fd_close: badDescriptor, fd_seek: badDescriptor, fd_write: badDescriptor };

    const instance = await WebAssembly.instantiate(await (compiled ??= compile()), {
        host,
        wasi_snapshot_preview1: wasi,
    });
    const call: Call = (name, given) => {
        request = given;
        reply = new Reply();
        (instance.exports[name] as () => void)();
        return reply;
    };
    call("_initialize", {});
    return call;
}
