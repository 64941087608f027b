// Numbers for people.

export function short(value: number, digits = 3): string {
    if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "∞" : "-∞";
    const rounded = Number(value.toPrecision(digits));
    const size = Math.abs(rounded);
    return size !== 0 && (size < 1e-4 || size >= 1e7) ? rounded.toExponential().replace("+", "") : String(rounded);
}

/** With as many digits as it takes for unequal numbers to look unequal. */
export function toldApart(values: number[], fewestDigits = 3): string[] {
    for (let digits = fewestDigits; ; digits += 1) {
        const texts = values.map((value) => short(value, digits));
        if (digits >= 17 || new Set(texts).size === new Set(values).size) return texts;
    }
}

/** A share too small for a percentage keeps its size in brackets, as in "0% (3e-15)". */
export function percent(share: number): string {
    return share === 0 || share >= 1e-5 ? `${short(100 * share, 2)}%` : `0% (${short(share, 1)})`;
}

export function counted(count: number): string {
    return count.toLocaleString("en");
}
