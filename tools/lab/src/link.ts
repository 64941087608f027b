// The state as a URL fragment: `v=1&name=value&...`. docs/lab.md has the format.
import { BadInput, quoted } from "./fields";
import { fileOf, INITIAL, KEYS, OPTIONAL_FIELDS, parsed, type State } from "./state";

const VERSION = "1";

export function fragmentOf(given: State): string {
    // A file's frame times can be a hundred kilobytes.
    const state = given.file || given.pacing === "file" ? given : { ...given, ...fileOf(INITIAL) };
    const pairs = KEYS.filter((key) => !(key in OPTIONAL_FIELDS) || state[key] !== INITIAL[key]).map((key) => [
        key,
        String(state[key]),
    ]);
    // A fragment may hold these three as they are, which keeps lists and failures readable.
    return new URLSearchParams([["v", VERSION], ...pairs]).toString().replace(/%2C|%2F|%3D/g, decodeURIComponent);
}

/** A field that the fragment leaves out has its initial value. Throws BadInput. */
export function stateOf(fragment: string): State {
    if (fragment === "") return INITIAL;
    const pairs = new URLSearchParams(fragment);
    const version = pairs.get("v");
    if (version === null) throw new BadInput("It has no version.");
    if (version !== VERSION) throw new BadInput(`It has version ${quoted(version)}, and this lab reads ${VERSION}.`);
    pairs.delete("v");

    let state = INITIAL;
    for (const [name, value] of pairs) {
        const key = KEYS.find((known) => known === name);
        if (key === undefined) throw new BadInput(`It has an unknown field ${quoted(name)}.`);
        try {
            state = { ...state, ...parsed(key, value) };
        } catch (error) {
            throw error instanceof BadInput ? new BadInput(`${key}: ${error.message}`) : error;
        }
    }
    return state;
}

export function linkTo(state: State): string {
    return `${location.href.split("#")[0]}#${fragmentOf(state)}`;
}
