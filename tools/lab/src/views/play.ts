// The Play view: runs one of the games live, at the chosen frame rate.
import { button, h } from "../dom";
import type { Game, Games } from "../play/game";
import { GAMES, type State } from "../state";
import type { Store } from "../store";
import type { View } from "./view";

/** Seconds. Of a longer stall, the rest is dropped. */
const LONGEST_WAIT = 0.25;

export class PlayView implements View {
    readonly title = "Play";
    readonly element: HTMLElement;

    /** The games that have been started since the last link or preset. */
    private readonly begun = new Set<Game>();
    /** Shown in place of any motion, to someone who has asked for little of it. */
    private readonly invitation = h(
        "div",
        { id: "invitation", class: "card notice bar" },
        h("span", {}, "Your system asks for reduced motion, so nothing moves until you start it."),
        button("Start", () => this.start(), { class: "primary" }),
    );
    private readonly pause = button("", () => this.setPaused(!this.paused), { id: "pause" });
    private paused = false;
    private state: State | undefined;
    private request = 0;
    private last: number | undefined;
    /** Seconds that have passed and are not yet played. */
    private owed = 0;

    constructor(
        private readonly store: Store,
        private readonly games: Games,
    ) {
        const choices = GAMES.map((game) => {
            const choice = button(this.games[game].name, () => store.update({ game }));
            store.subscribe((state) => choice.setAttribute("aria-pressed", String(state.game === game)));
            return choice;
        });
        const restart = button("Restart", () => this.game.restart(store.state));
        const toolbar = h(
            "div",
            { class: "bar" },
            h("div", { class: "buttons" }, ...choices),
            h("div", { class: "buttons" }, this.pause, restart),
        );
        this.element = h("div", {}, toolbar, this.invitation, ...GAMES.map((game) => this.games[game].element));
        this.setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
        store.subscribe((_, opened) => {
            if (!opened) return;
            this.begun.clear();
            if (this.invitation.hidden) this.setPaused(false);
        });
        // No time passes in a hidden tab.
        document.addEventListener("visibilitychange", () => (this.last = undefined));
    }

    get about(): string {
        return this.game.about;
    }

    show(state: State): void {
        if (!this.state) this.request = requestAnimationFrame((now) => this.animate(now));
        this.state = state;
        for (const game of GAMES) this.games[game].element.hidden = game !== state.game;
        if (this.begun.has(this.game)) this.game.tune(state);
        else this.game.restart(state);
        this.begun.add(this.game);
    }

    hide(): void {
        cancelAnimationFrame(this.request);
        this.state = this.last = undefined;
    }

    press(event: KeyboardEvent): boolean {
        return this.game.press(event);
    }

    private get game(): Game {
        return this.games[(this.state ?? this.store.state).game];
    }

    private start(): void {
        this.setPaused(false);
        this.pause.focus();
    }

    private setPaused(paused: boolean): void {
        this.paused = paused;
        this.pause.textContent = paused ? "Resume" : "Pause";
        if (!paused) this.invitation.hidden = true;
        this.pause.hidden = !this.invitation.hidden;
    }

    private animate(now: number): void {
        const { state, game } = this;
        if (!state) return;
        this.request = requestAnimationFrame((next) => this.animate(next));
        if (!this.paused) this.owed += Math.min((now - (this.last ?? now)) / 1000, LONGEST_WAIT);
        this.last = now;

        // To the nearest frame: at the display's own rate, its jitter must not make a frame run twice or not at all.
        const dt = 1 / state.playRate;
        for (; this.owed >= dt / 2; this.owed -= dt) game.step(state, dt);
        game.draw();
    }
}
