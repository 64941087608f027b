// The keys that a player holds, on the keyboard or as buttons on the screen.
import { h } from "../dom";

export class Pad {
    private readonly held = new Set<string>();
    /** Pressed since the last frame, so that a tap between two long frames counts. */
    private readonly tapped = new Set<string>();

    constructor() {
        addEventListener("keyup", ({ code }) => this.held.delete(code));
        addEventListener("blur", () => this.held.clear());
    }

    /** By KeyboardEvent's code. */
    press(code: string): void {
        this.held.add(code);
        this.tapped.add(code);
    }

    /** Acts as the key for as long as it is held down. */
    button(code: string, face: string, label: string): HTMLElement {
        const element = h("button", { type: "button", class: "hold", "aria-label": label }, face);
        const hold = (down: boolean): void => {
            if (down) this.press(code);
            else this.held.delete(code);
            element.classList.toggle("down", down);
        };
        element.addEventListener("pointerdown", ({ pointerId }) => {
            // A finger is held to the element that it came down on, and must be free to slide to the next.
            element.releasePointerCapture(pointerId);
            hold(true);
        });
        element.addEventListener("pointerenter", ({ buttons }) => buttons > 0 && hold(true));
        element.addEventListener("contextmenu", (event) => event.preventDefault());
        element.addEventListener("keydown", ({ key }) => (key === " " || key === "Enter") && hold(true));
        element.addEventListener("keyup", ({ key }) => (key === " " || key === "Enter") && hold(false));
        for (const type of ["pointerup", "pointerleave", "pointercancel"])
            element.addEventListener(type, () => hold(false));
        // A second finger takes the focus, and must not let go of this button.
        element.addEventListener("blur", () => element.matches(":active") || hold(false));
        return element;
    }

    /** For one frame: 1 for a key that is or was down in it, and 0 for any other. */
    poll(): (...codes: string[]) => number {
        const down = new Set([...this.held, ...this.tapped]);
        this.tapped.clear();
        return (...codes) => Number(codes.some((code) => down.has(code)));
    }
}
