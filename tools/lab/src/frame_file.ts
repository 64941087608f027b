// Reads a file of frame times with the program's reader.
import { BadInput } from "./fields";
import { counted } from "./format";
import { FIELDS, MOST_FRAMES } from "./state";
import { instantiate } from "./wasm";

const MOST_BYTES = 100e6;
const LONGEST_FRAME_MS = 10_000;

export interface FrameFile {
    milliseconds: number[];
    /** The length of the whole file if those are only its start, and otherwise 0. */
    fileSeconds: number;
    /** How it was read, for the user to confirm. */
    note: string;
}

/** The reader's messages begin with the file's name, which the page shows by itself. */
function sentence(message: string): string {
    const text = message.replace(/^It: /, "");
    return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** Throws BadInput. */
export async function readFrameFile(file: File): Promise<FrameFile> {
    if (file.size > MOST_BYTES) throw new BadInput("It is larger than 100 MB.");
    const buffer = await file.arrayBuffer().catch(() => {
        throw new BadInput("The browser cannot read it.");
    });
    const call = await instantiate((message) => new BadInput(sentence(message)));
    const reply = call("readFrames", { name: "It", bytes: new Uint8Array(buffer) });
    const seconds = reply.numbers("seconds");
    const milliseconds = Array.from(seconds.subarray(0, MOST_FRAMES), (time) => Number((time * 1000).toPrecision(15)));
    const endless = milliseconds.findIndex((time) => time > LONGEST_FRAME_MS);
    if (endless >= 0) throw new BadInput(`Frame ${endless} is longer than 10 s.`);
    const isCut = seconds.length > MOST_FRAMES;
    const kept = isCut ? `The first ${counted(MOST_FRAMES)} of ` : "";
    const whole = Number(seconds.reduce((sum, time) => sum + time).toPrecision(9));
    const warnings = reply.each("warning", (index) => sentence(reply.text("warning", index)));
    return {
        milliseconds,
        fileSeconds: isCut ? Math.min(whole, FIELDS.fileSeconds.high) : 0,
        note: [`${kept}${counted(seconds.length)} frames, ${reply.text("reading")}.`, ...warnings].join(" "),
    };
}
