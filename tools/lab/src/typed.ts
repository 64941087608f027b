// What people type, as the text that a link would hold. A comma can be a decimal point, a list's separator or a
// thousands mark.
import { BadInput, quoted } from "./fields";

function ambiguous(text: string, one: string, other: string): BadInput {
    return new BadInput(`${quoted(text)} can mean two things. Write ${one} or ${other}.`);
}

/** Throws BadInput. */
export function typedNumber(given: string): string {
    const text = given.trim();
    if (/^[+-]?[1-9]\d{0,2}(,\d{3}){2,}$|^[+-]?[1-9]\d{0,2}(,\d{3})+\.\d*$/.test(text)) return text.replaceAll(",", "");
    if (!/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return text;
    throw ambiguous(text, text.replace(",", ""), String(Number(text.replace(",", "."))));
}

/** The rates of video are 1000/1001 of a whole number, as 59.94 is. */
function isVideoRate(fps: number): boolean {
    return Math.abs(fps * 1.001 - Math.round(fps)) < 0.005;
}

function typedRate(text: string): string {
    // Nobody ends a fraction with a zero, so "30,60" is a list, as "15,30,60" is.
    const [, whole, fraction] = /^(\d+),(\d*[1-9])$/.exec(text) ?? [];
    if (!whole || !fraction) return text;
    const decimal = `${whole}.${fraction}`;
    if (fraction.length === 1 || isVideoRate(Number(decimal))) return decimal;
    throw ambiguous(text, decimal, `${whole}, ${fraction}`);
}

/** Throws BadInput. */
export function typedRates(text: string): string {
    return text
        .split(/,?[\s;]+/)
        .map(typedRate)
        .join();
}
