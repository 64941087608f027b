import type { State } from "../state";

export interface View {
    readonly title: string;
    /** One sentence, for when no preset has a better one. */
    readonly about: string;
    readonly element: HTMLElement;
    /** Where the focus goes when a control that had it leaves the page; by default the tab. */
    readonly focus?: HTMLElement;
    /** Called while the view is visible, at most once for each frame of the display. */
    show(state: State): void;
    hide?(): void;
    /** Whether the view has a use for the key. */
    press?(event: KeyboardEvent): boolean;
}
