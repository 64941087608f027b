// Unpacks raw LZMA with lc=3, lp=0 and pb=0. It leaves the WebAssembly a fifth smaller than gzip does, and the decoders
// on npm are larger than that gain.

// Where each group of probabilities starts. Those with a state have one for each of the twelve.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_NOT_LAST = 24;
const IS_NOT_SECOND = 36;
const IS_NOT_THIRD = 48;
const IS_LONG = 60;
const SLOTS = 72;
const NEAR_DISTANCES = SLOTS + 4 * 64;
const LOW_DISTANCE_BITS = NEAR_DISTANCES + 128;
const MATCH_LENGTHS = LOW_DISTANCE_BITS + 16;
const REPEAT_LENGTHS = MATCH_LENGTHS + 288;
const LITERALS = REPEAT_LENGTHS + 288;

class RangeDecoder {
    private readonly odds = new Uint16Array(LITERALS + 8 * 0x300).fill(1024);
    private range = 0xffffffff;
    private code = 0;
    private read = 0;

    constructor(private readonly bytes: string) {
        while (this.read < 5) this.code = 256 * this.code + bytes.charCodeAt(this.read++);
    }

    /** With the adaptive probability at that index, or without one, an even chance. */
    bit(index?: number): number {
        const chance = index === undefined ? 0 : (this.odds[index] as number);
        const bound = index === undefined ? this.range >>> 1 : (this.range >>> 11) * chance;
        const bit = this.code >= bound ? 1 : 0;
        this.code -= bit * bound;
        this.range = bit && index !== undefined ? this.range - bound : bound;
        if (index !== undefined) this.odds[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
        if (this.range < 2 ** 24) {
            this.range *= 256;
            this.code = 256 * this.code + this.bytes.charCodeAt(this.read++);
        }
        return bit;
    }

    /** A number whose bits each have a probability that depends on those before. */
    tree(start: number, bits: number, lowestFirst = false): number {
        let [node, reversed] = [1, 0];
        for (let i = 0; i < bits; i += 1) {
            node = 2 * node + this.bit(start + node);
            reversed |= (node & 1) << i;
        }
        return lowestFirst ? reversed : node - (1 << bits);
    }

    /** After a match, the bits are predicted by the byte that would have continued it, for as long as they agree. */
    literal(before: number, predicted: number | undefined): number {
        const start = LITERALS + 0x300 * (before >> 5);
        let node = 1;
        for (let shift = 7; shift >= 0; shift -= 1) {
            const agrees = predicted !== undefined && (predicted + 256) >> (shift + 1) === node;
            node = 2 * node + this.bit(start + node + (agrees ? 256 << ((predicted >> shift) & 1) : 0));
        }
        return node - 256;
    }

    length(start: number): number {
        if (!this.bit(start)) return 2 + this.tree(start + 8, 3);
        return this.bit(start + 1) ? 18 + this.tree(start + 32, 8) : 10 + this.tree(start + 16, 3);
    }

    distance(length: number): number {
        const slot = this.tree(SLOTS + 64 * Math.min(length - 2, 3), 6);
        if (slot < 4) return 1 + slot;
        const bits = (slot >> 1) - 1;
        let base = (2 | (slot & 1)) << bits;
        if (slot < 14) return 1 + base + this.tree(NEAR_DISTANCES + base - slot, bits, true);
        for (let i = bits - 1; i >= 4; i -= 1) base += this.bit() << i;
        return 1 + base + this.tree(LOW_DISTANCE_BITS, 4, true);
    }
}

/** `packed` has a character for each byte. */
export function unpack(packed: string, size: number): Uint8Array<ArrayBuffer> {
    const out = new Uint8Array(size);
    const next = new RangeDecoder(packed);
    const distances: [number, ...number[]] = [1, 1, 1, 1];
    // From 0 to 6 after a literal, and from 7 to 11 after a copy.
    let state = 0;
    for (let at = 0; at < size;) {
        const afterCopy = state >= 7;
        if (!next.bit(IS_MATCH + state)) {
            out[at] = next.literal(out[at - 1] ?? 0, afterCopy ? out[at - distances[0]] : undefined);
            at += 1;
            state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
            continue;
        }
        let length = 1;
        if (!next.bit(IS_REPEAT + state)) {
            length = next.length(MATCH_LENGTHS);
            distances.unshift(next.distance(length));
            distances.pop();
            state = afterCopy ? 10 : 7;
        } else {
            const which =
                next.bit(IS_NOT_LAST + state) &&
                1 + (next.bit(IS_NOT_SECOND + state) && 1 + next.bit(IS_NOT_THIRD + state));
            distances.unshift(...distances.splice(which, 1));
            if (which || next.bit(IS_LONG + state)) length = next.length(REPEAT_LENGTHS);
            state = afterCopy ? 11 : length > 1 ? 8 : 9;
        }
        for (const end = at + length; at < end; at += 1) out[at] = out[at - distances[0]] as number;
    }
    return out;
}
