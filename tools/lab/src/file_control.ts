// Takes a file of frame times, chosen or dropped anywhere on the page.
import type { Controls } from "./controls";
import { button, h, Message, setText } from "./dom";
import type { Engine } from "./engine";
import { BadInput } from "./fields";
import { counted, short, toldApart } from "./format";
import { readFrameFile } from "./frame_file";
import { openSheet } from "./sheet";
import { FIELDS, fileOf, INITIAL, type State } from "./state";
import type { Store } from "./store";

const secondsOf = (frames: readonly number[]): number => frames.reduce((sum, time) => sum + time, 0) / 1000;

function shareOf(state: State, engine: Engine): string {
    if (!(state.view === "rates" ? state.file : state.pacing === "file")) return "This view does not use it.";
    const [played, length] = [engine.playable(state), state.fileSeconds || secondsOf(state.frames)];
    if (played >= length) return `All of its ${short(length)} s are played.`;
    const [part, whole] = toldApart([played, length]);
    return `The first ${part} s of its ${whole} s are played.`;
}

export function fileControl(store: Store, controls: Controls, engine: Engine): HTMLElement {
    const input = h("input", { id: "frame-file", type: "file", class: "unseen" });
    const message = new Message("frame-file", input);
    const loaded = h("p", { id: "frame-file-note", class: "hint", role: "status" });
    const share = h("p", { id: "frame-file-share", class: "hint" });
    const remove = button("Remove the file", () => {
        const { state } = store;
        input.focus();
        store.open({
            ...state,
            ...fileOf(INITIAL),
            file: false,
            pacing: state.pacing === "file" ? "even" : state.pacing,
        });
    });
    const about = h("div", { class: "loaded" }, loaded, share, remove);

    const load = async (file: File | undefined): Promise<void> => {
        if (!file) return;
        // The control and its message are in the two views that plot.
        store.update({ view: store.state.view === "graph" && !store.state.failure ? "graph" : "rates", failure: "" });
        try {
            const { milliseconds, fileSeconds, note } = await readFrameFile(file);
            const use = store.state.view === "graph" ? { pacing: "file" as const } : { file: true };
            // A long duration may be the last file's.
            const duration = Math.min(store.state.duration, INITIAL.duration);
            store.update({ frames: milliseconds, fileName: file.name.slice(0, 255), fileSeconds, duration, ...use });
            const whole = Math.min(Math.ceil(1000 * secondsOf(milliseconds)) / 1000, FIELDS.duration.high);
            if (whole > store.state.duration) store.open({ ...store.state, duration: whole });
            loaded.textContent = `${file.name}: ${note}`;
        } catch (error) {
            if (!(error instanceof BadInput)) throw error;
            message.show(`${file.name} was not loaded. ${error.message}`);
            openSheet(true);
            message.element.scrollIntoView({ block: "nearest" });
        }
    };

    controls.watch("frames", message, (frames) => {
        about.hidden = frames.length === 0;
        const { fileName, fileSeconds } = store.state;
        loaded.textContent = about.hidden
            ? ""
            : `${fileName}: ${fileSeconds > 0 ? "The first " : ""}${counted(frames.length)} frames.`;
    });
    store.subscribe((state) => about.hidden || setText(share, shareOf(state, engine)));
    input.addEventListener("change", () => {
        void load(input.files?.[0]);
        input.value = "";
    });
    const setDragging = (on: boolean): boolean => document.body.classList.toggle("dragging", on);
    const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    addEventListener("dragover", (event) => {
        if (setDragging(carriesFiles(event))) event.preventDefault();
    });
    addEventListener("dragleave", () => setDragging(false));
    addEventListener("drop", (event) => {
        setDragging(false);
        if (!carriesFiles(event)) return;
        event.preventDefault();
        void load(event.dataTransfer?.files[0]);
    });

    const zone = h("label", { class: "drop" }, input, "Drop or choose a PresentMon capture, or a list of frame times");
    return h("div", {}, zone, about, message.element);
}
