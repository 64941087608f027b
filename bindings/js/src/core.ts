// One object of the C library, and the ways to call it. A call checks and reads all its arguments before it asks for the
// state's address, since a getter may use another smoother.
import { At, c, check, doubles, integers, type Export } from "./engine.js";
import { titleOf, unbounded, type Kind } from "./kinds.js";
import { liveSettings } from "./live.js";
import { addressOf, save, type State } from "./state.js";
import { checkNumber, checkOut, read, Shape, write, type Out, type Value } from "./values.js";

/** A target of a scale that is not above 0 is bad frame input, and is ignored. */
const BAD_SCALE = 8;

/** What a constructor fixes for good, and a clone shares. */
interface Form {
    readonly kind: Kind;
    readonly space: string;
    /** The components of a value. */
    readonly size: number;
    readonly capacity: number | undefined;
    readonly shape: Shape;
}

function labelOf({ kind, space, size, capacity }: Form): string {
    return `${titleOf(kind)} (${space}, size ${size}${capacity ? `, capacity ${capacity}` : ""})`;
}

export class Core {
    /** The components of a value, and of a rate. */
    declare readonly size: number;
    declare readonly freedom: number;
    declare private readonly form: Form;
    declare private readonly state: State;
    private live: object | undefined;
    private staged: Float64Array | undefined;

    constructor(form: Form, words: Int32Array) {
        this.size = form.size;
        this.freedom = form.space === "rotation" ? 3 : form.size;
        this.form = form;
        this.state = { words, at: 0, next: undefined };
    }

    clone(): Core {
        return new Core(this.form, save(this.state).slice());
    }

    copyFrom(source: Core): void {
        const { form } = this;
        if (!source?.form) throw new TypeError(`dampkit: copyFrom needs another ${titleOf(form.kind)}.`);
        const { kind, space, size, capacity } = source.form;
        if (kind !== form.kind || space !== form.space || size !== form.size || capacity !== form.capacity) {
            throw new TypeError(`dampkit: cannot copy ${labelOf(source.form)} into ${labelOf(form)}.`);
        }
        integers.set(save(source.state), addressOf(this.state) / 4);
    }

    /** What JSON and the console show, around one reading. */
    describe(name: string, reading: unknown, settings = {}): object {
        const { kind, space } = this.form;
        return {
            kind: titleOf(kind),
            ...(space !== "linear" && { space }),
            [name]: reading,
            settings,
        };
    }

    /** Puts the only value of a call where the engine reads it, and returns the address. */
    give(value: unknown, name: string, size = this.size): number {
        read(value as Value, size, name, doubles, At.Arguments);
        return 8 * At.Arguments;
    }

    /** The same for one of several, in their order. Those before it wait in `staged`, out of a getter's reach. */
    giveAt(index: number, value: unknown, name: string, size = this.size): number {
        read(value as Value, size, name, (this.staged ??= new Float64Array(16)), 4 * index);
        doubles.set(this.staged, At.Arguments);
        return 8 * (At.Arguments + 4 * index);
    }

    /**
     * Calls a C function on the smoother. Its further arguments are given one by one, so that nothing is allocated, and
     * it ignores those that it has no place for.
     */
    change(run: Export | undefined, p = 0, q = 0, r = 0, s = 0, t = 0): void {
        check((run as Export)(addressOf(this.state), p, q, r, s, t));
    }

    /** The same with input of a frame, which never throws. */
    feed(run: Export | undefined, p = 0, q = 0, r = 0): void {
        const status = (run as Export)(addressOf(this.state), p, q, r);
        if (status !== BAD_SCALE) check(status);
    }

    /** Of a function that takes a value and a dt, and writes a value. */
    step(run: Export | undefined, input: unknown, name: string, size: number, dt: unknown, out?: Out): unknown {
        checkNumber(dt, "dt");
        checkOut(out, this.size);
        this.feed(run, this.give(input, name, size), dt as number, 8 * At.Result);
        return this.result(out);
    }

    /** Of one that takes a number. */
    after(run: Export | undefined, number: unknown, name: string, out?: Out): unknown {
        checkNumber(number, name);
        checkOut(out, this.size);
        this.change(run, number as number, 8 * At.Result);
        return this.result(out);
    }

    /** Of one that takes nothing. */
    ask(run: Export | undefined, out?: Out, size = this.size): unknown {
        checkOut(out, size);
        this.change(run, 8 * At.Result);
        return this.result(out, size);
    }

    followOriented(target: unknown, orientation: unknown, dt: unknown, out?: Out): unknown {
        checkNumber(dt, "dt");
        checkOut(out, this.size);
        const axes = this.giveAt(0, orientation, "orientation", 4);
        this.change(c.follow_oriented, this.giveAt(1, target, "target"), axes, dt as number, 8 * At.Result);
        return this.result(out);
    }

    /** Of a function that takes a number, and writes an integer. */
    count(run: Export | undefined, number: unknown, name: string): number {
        this.change(run, checkNumber(number, name), 8 * At.Result);
        return integers[2 * At.Result] as number;
    }

    /** Of one that writes seconds. */
    timeUntil(run: Export | undefined, number: number, name: string): number {
        this.count(run, number, name);
        return unbounded(doubles[At.Result] as number);
    }

    settings(second?: Record<string, string>): object {
        return (this.live ??= liveSettings(this.form.kind, this.size, this.state, second));
    }

    private result(out: Out | undefined, size = this.size): unknown {
        const { shape } = this.form;
        return out || shape !== Shape.Number ? write(out, size, shape) : doubles[At.Result];
    }
}
