import type { Cell } from "../csv";
import type { State } from "../state";

/** One of the things to play. */
export interface Game {
    readonly name: string;
    readonly about: string;
    readonly element: HTMLElement;
    /** Takes new settings and carries on. */
    tune(state: State): void;
    /** From the start, playing by itself. It comes before all other calls. */
    restart(state: State): void;
    /** One frame of the game, of which a frame of the display has any number. */
    step(state: State, dt: number): void;
    draw(): void;
    /** The last frame's numbers, by the names of their columns. */
    numbers(): [name: string, value: number][];
    /** Whether the game has a use for the key. */
    press(event: KeyboardEvent): boolean;
}

export type Games = Record<State["game"], Game>;

export const RECORDED_SECONDS = 12;

/** A table of the game as it plays by itself, with a row for each frame. It leaves the game at its start. */
export function recordingOf(game: Game, state: State): Cell[][] {
    const dt = 1 / state.playRate;
    game.restart(state);
    const rows: Cell[][] = [["frame", "time", ...game.numbers().map(([name]) => name)]];
    for (let frame = 0; frame < Math.round(RECORDED_SECONDS / dt); frame += 1) {
        game.step(state, dt);
        rows.push([frame, (frame + 1) * dt, ...game.numbers().map(([, value]) => value)]);
    }
    game.restart(state);
    return rows;
}
