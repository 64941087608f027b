import type { State } from "../state";

/** One of the things to play. */
export interface Game {
    readonly name: string;
    readonly about: string;
    readonly element: HTMLElement;
    /** Takes new settings and carries on. */
    tune(state: State): void;
    restart(state: State): void;
    /** One frame of the game, of which a frame of the display has any number. */
    step(state: State, dt: number): void;
    draw(): void;
    /** Whether the game has a use for the key. */
    press(event: KeyboardEvent): boolean;
}
