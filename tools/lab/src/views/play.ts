// The Play view: runs one of the games live, at the chosen frame rate.
import { button, h } from "../dom";
import { Field } from "../play/field";
import type { Game } from "../play/game";
import { Level } from "../play/level";
import { GAMES, type State } from "../state";
import type { Store } from "../store";
import type { Call } from "../wasm";
import type { View } from "./view";

/** Seconds. Of a longer stall, the rest is dropped. */
const LONGEST_WAIT = 0.25;

export class PlayView implements View {
    readonly title = "Play";
    readonly element: HTMLElement;

    private readonly games: Record<State["game"], Game>;
    private readonly pause = button("", () => this.setPaused(!this.paused), { id: "pause" });
    private paused = false;
    private state: State | undefined;
    private request = 0;
    private last: number | undefined;
    /** Seconds that have passed and are not yet played. */
    private owed = 0;

    constructor(
        private readonly store: Store,
        call: Call,
    ) {
        this.games = { field: new Field(call), level: new Level(call) };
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
        this.element = h("div", {}, toolbar, ...GAMES.map((game) => this.games[game].element));
        this.setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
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
        this.game.tune(state);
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

    private setPaused(paused: boolean): void {
        this.paused = paused;
        this.pause.textContent = paused ? "Resume" : "Pause";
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
