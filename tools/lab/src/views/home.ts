// The Take it home view: the tuning as code, the traces as CSV, and a link.
import { LANGUAGES, type Code, type Language } from "../code";
import type { Controls } from "../controls";
import { downloadCsv } from "../csv";
import { button, copyButton, h, refill, setText, swatch } from "../dom";
import { isSteered } from "../effects";
import { publishedNumbers, type Description, type Engine } from "../engine";
import { percent, short } from "../format";
import { linkTo } from "../link";
import { cameraCode, cameraOf } from "../play/camera";
import { RECORDED_SECONDS, recordingOf, type Games } from "../play/game";
import { networkCode } from "../play/network_code";
import { downloadRuns, runsOf } from "../runs";
import { isOwn, labelOf, type Smoother } from "../smoothers";
import { SOURCE_OF_GAME } from "../source";
import { GAMES, type State } from "../state";
import type { Store } from "../store";
import { CapNote } from "./cap_note";
import type { View } from "./view";

type Subject = Smoother | "camera" | "network";

interface Offer {
    code: Code;
    about: string;
}

const PLAYED = `Every frame of ${RECORDED_SECONDS} s in which the game plays by itself, at Play's frame rate`;
const DATA: Record<State["source"], string> = {
    scenario: "Every frame of the graph's scenario, for each smoother",
    followers: `${PLAYED}: the pointer and each follower`,
    dials: "Every frame of the graph's held stick, for each smoother",
    camera: `${PLAYED}: the hero and both cameras`,
    network: `${PLAYED}: the remote player, Snapshots, the lerp and the time buffered`,
};

const gameOf = ({ source }: State): State["game"] | undefined => GAMES.find((game) => SOURCE_OF_GAME[game] === source);

function paceOf(smoother: Smoother, description: Description): string {
    const { times, overshoot, published } = description;
    if (published.length > 0)
        return `Call it once for each sample, with the time since the last. ${publishedNumbers(description)}`;
    if (!isOwn(smoother)) return "A classic function, with its faults kept.";
    const [half, most, nearlyAll] = times.map((seconds) => `${short(seconds)} s`);
    const move = smoother === "mover" ? "a change of speed" : smoother === "follower" ? "a move up" : "a move";
    const bounce = overshoot > 0 ? `, and overshoots by ${percent(overshoot)}` : "";
    return `From rest and with no limit in its way, ${move} is 50% done after ${half}, 90% after ${most} and 99% after ${nearlyAll}${bounce}.`;
}

function leftOut({ lacks }: Description): string[] {
    const missing = Object.entries(lacks).filter(([, what]) => what);
    return missing.map(
        ([language, what]) => `${LANGUAGES[language as Language]} is left out, since it has no ${what}.`,
    );
}

function noteOn(state: State): string {
    if (state.source === "camera") return "y points up. The bounds are the level's edges, less half a screen.";
    if (state.source === "network")
        return "stamp is the time at which a packet was sent, in the sender's seconds. dt must not be scaled.";
    if (isSteered(state)) return "stick is the stick's level, from −1 to 1.";
    if (state.source === "followers") return "The same settings work with a vector in place of a number.";
    return "The graph's target is in place before the first frame. For its very numbers, give a dampkit smoother a first call with dt = 0.";
}

/** Its buttons outlive a change of the code, since a click on one can be what commits a typed setting. */
class Card {
    readonly element: HTMLElement;
    private readonly about = h("p", { class: "hint" });
    private readonly parts: { language: Language; snippet: HTMLElement; listing: HTMLElement }[] = [];

    constructor(
        subject: Subject,
        private readonly offer: () => Offer,
    ) {
        const title =
            subject === "camera"
                ? [swatch("follower"), "The level's camera"]
                : subject === "network"
                  ? [swatch("smooth-damp"), "The remote player"]
                  : [swatch(subject), labelOf(subject)];
        for (const language of Object.keys(LANGUAGES) as Language[]) {
            const name = LANGUAGES[language];
            const listing = h("pre", { id: `${language}-${subject}` });
            const copy = copyButton(`Copy ${name}`, () => offer().code[language] ?? "");
            const snippet = h(
                "div",
                { class: "snippet" },
                h("div", { class: "bar" }, h("h3", {}, name), copy),
                listing,
            );
            this.parts.push({ language, snippet, listing });
        }
        const snippets = this.parts.map(({ snippet }) => snippet);
        this.element = h(
            "section",
            { class: "card", id: `code-${subject}` },
            h("h2", {}, ...title),
            this.about,
            ...snippets,
        );
    }

    show(): void {
        const { code, about } = this.offer();
        setText(this.about, about);
        for (const { language, snippet, listing } of this.parts) {
            snippet.hidden = !code[language];
            setText(listing, code[language] ?? "");
        }
    }
}

export class HomeView implements View {
    readonly title = "Take it home";
    readonly about = "The motion that you tuned, as code to paste, as numbers, and as a link.";
    readonly element: HTMLElement;
    private readonly list = h("div");
    private cards: Card[] = [];
    private readonly note = h("p", { id: "code-note", class: "hint" });
    private readonly data = h("p", { id: "data-note", class: "hint" });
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
        private readonly games: Games,
    ) {
        this.link.addEventListener("focus", () => this.link.select());
        const source = controls.select("source", "Code for", {
            scenario: "The graph's scenario",
            followers: "Play's followers",
            dials: "Play's dials",
            camera: "The level's camera",
            network: "The remote player",
        });
        const card = (title: string, ...rest: HTMLElement[]): HTMLElement =>
            h("section", { class: "card" }, h("h2", {}, title), ...rest);
        const traces = card(
            "Traces",
            this.data,
            this.capNote.element,
            button("Download CSV", () => this.download()),
        );
        const holds = "It holds every setting, and a file's frame times while they are in use.";
        const share = card("Link", h("p", { class: "hint" }, holds), this.link);
        const top = h("div", { class: "bar source" }, source, this.note);
        this.element = h("div", {}, top, this.list, h("div", { class: "grid" }, traces, share));
    }

    show(state: State): void {
        const ownFirst = [...state.smoothers].sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
        const subjects: Subject[] = state.source === "camera" || state.source === "network" ? [state.source] : ownFirst;
        refill(this.list, subjects.join(), () => {
            this.cards = subjects.map((subject) => new Card(subject, () => this.offerFor(subject)));
            return this.cards.map((card) => card.element);
        });
        for (const card of this.cards) card.show();
        setText(this.note, noteOn(state));
        setText(this.data, `${DATA[state.source]}. The numbers read back exactly.`);
        this.capNote.show(gameOf(state) ? state.duration : this.engine.playable(state), state.duration);
        this.link.value = linkTo(state);
    }

    private download(): void {
        const { state } = this.store;
        const game = gameOf(state);
        if (game) return downloadCsv(state.source, recordingOf(this.games[game], state));
        const scenario = state.source === "dials" ? "stick" : state.scenario;
        downloadRuns(runsOf(this.engine, { ...state, scenario, failure: "" }));
    }

    private offerFor(subject: Subject): Offer {
        const { state } = this.store;
        if (subject === "camera") return { code: cameraCode(cameraOf(state)), about: "" };
        if (subject === "network") return { code: networkCode(state), about: "" };
        // In Play, a mover only turns a dial.
        const byStick = isSteered(state) || (subject === "mover" && state.source === "followers");
        const description = this.engine.describe(state, subject, byStick);
        return { code: description.code, about: [paceOf(subject, description), ...leftOut(description)].join(" ") };
    }
}
