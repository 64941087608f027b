// The Take it home view: the tuning as code, the traces as CSV, and a link.
import type { Controls } from "../controls";
import { button, copyButton, h, refill, setText, swatch } from "../dom";
import { isSteered } from "../effects";
import { LANGUAGES, type Description, type Engine, type Language } from "../engine";
import { percent, short } from "../format";
import { linkTo } from "../link";
import { cameraOf, codeOf } from "../play/camera";
import { downloadCsv, runsOf } from "../runs";
import { isOwn, labelOf, type Smoother } from "../smoothers";
import type { State } from "../state";
import type { Store } from "../store";
import { CapNote } from "./cap_note";
import type { View } from "./view";

type Subject = Smoother | "camera";
type Code = Record<Language | "about", string>;

function paceOf(smoother: Smoother, { times, overshoot }: Description): string {
    if (!isOwn(smoother)) return "A classic function, with its faults kept.";
    const [half, most, nearlyAll] = times.map((seconds) => `${short(seconds)} s`);
    const move = smoother === "mover" ? "a change of speed" : smoother === "follower" ? "a move up" : "a move";
    const bounce = overshoot > 0 ? `, and overshoots by ${percent(overshoot)}` : "";
    return `From rest and with no limit in its way, ${move} is 50% done after ${half}, 90% after ${most} and 99% after ${nearlyAll}${bounce}.`;
}

function noteOn(state: State): string {
    if (state.source === "camera") return "y points up. The bounds are the level's edges, less half a screen.";
    if (isSteered(state)) return "stick is the stick's level, from −1 to 1.";
    if (state.source === "followers") return "The same settings work with a vector in place of a number.";
    if (state.scenario !== "step") return "";
    return "The step is in place before the first frame: for the graph's very numbers, give a dampkit smoother a first call with dt = 0.";
}

/** Its buttons outlive a change of the code, since a click on one can be what commits a typed setting. */
class Card {
    readonly element: HTMLElement;
    private readonly about = h("p", { class: "hint" });
    private readonly listings = new Map<Language, HTMLElement>();

    constructor(
        subject: Subject,
        private readonly code: () => Code,
    ) {
        const title =
            subject === "camera" ? [swatch("follower"), "The level's camera"] : [swatch(subject), labelOf(subject)];
        const first = code();
        const snippets = (Object.keys(LANGUAGES) as Language[])
            .filter((language) => first[language])
            .map((language) => {
                const name = LANGUAGES[language];
                const listing = h("pre", { id: `${language}-${subject}` });
                this.listings.set(language, listing);
                const copy = copyButton(`Copy ${name}`, () => code()[language]);
                return h("div", { class: "snippet" }, h("div", { class: "bar" }, h("h3", {}, name), copy), listing);
            });
        this.element = h("section", { class: "card" }, h("h2", {}, ...title), ...snippets, this.about);
    }

    show(): void {
        const code = this.code();
        setText(this.about, code.about);
        for (const [language, listing] of this.listings) setText(listing, code[language]);
    }
}

export class HomeView implements View {
    readonly title = "Take it home";
    readonly about = "The motion that you tuned, as code to paste, as numbers, and as a link.";
    readonly element: HTMLElement;
    private readonly list = h("div");
    private cards: Card[] = [];
    private readonly note = h("p", { id: "code-note", class: "hint" });
    private readonly capNote = new CapNote("home");
    private readonly link = h("input", {
        id: "link",
        type: "text",
        readonly: "",
        "aria-label": "A link to this state",
    });

    constructor(
        private readonly store: Store,
        private readonly engine: Engine,
        controls: Controls,
    ) {
        this.link.addEventListener("focus", () => this.link.select());
        const source = controls.select("source", "Code for", {
            scenario: "The graph's scenario",
            followers: "Play's followers",
            dials: "Play's dials",
            camera: "The level's camera",
        });
        const card = (title: string, hint: string, ...rest: HTMLElement[]): HTMLElement =>
            h("section", { class: "card" }, h("h2", {}, title), h("p", { class: "hint" }, hint), ...rest);
        const traces = card(
            "Traces",
            "Every frame of the graph's scenario, for each smoother, in numbers that read back exactly.",
            this.capNote.element,
            button("Download CSV", () => downloadCsv(runsOf(engine, { ...store.state, failure: "" }))),
        );
        const share = card(
            "Link",
            "It holds every setting, and a file's frame times while they are in use.",
            this.link,
        );
        const top = h("div", { class: "bar source" }, source, this.note);
        this.element = h("div", {}, top, this.list, h("div", { class: "grid" }, traces, share));
    }

    show(state: State): void {
        const ownFirst = [...state.smoothers].sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
        const subjects: Subject[] = state.source === "camera" ? ["camera"] : ownFirst;
        refill(this.list, subjects.join(), () => {
            this.cards = subjects.map((subject) => new Card(subject, () => this.codeOf(subject)));
            return this.cards.map((card) => card.element);
        });
        for (const card of this.cards) card.show();
        setText(this.note, noteOn(state));
        this.capNote.show(this.engine.playable(state), state.duration);
        this.link.value = linkTo(state);
    }

    private codeOf(subject: Subject): Code {
        const { state } = this.store;
        if (subject === "camera") return { ...codeOf(cameraOf(state)), about: "" };
        // In Play, a mover only turns a dial.
        const byStick = isSteered(state) || (subject === "mover" && state.source === "followers");
        const description = this.engine.describe(state, subject, byStick);
        return { ...description, about: paceOf(subject, description) };
    }
}
