// Decides who gets a key: the control that has the focus, or the view.

/** Whether a control that the keyboard has reached has its own use for the key. */
function needs(control: Element, key: string): boolean {
    if (key === " ") return control.matches("button, input, select, summary");
    return control.matches("input[type=range], select, [role=tab], .scrolls");
}

/**
 * A click leaves the focus on a slider or a button, but someone with a hand on the mouse means the arrow keys for the
 * view. A text box keeps its keys, but in a game only until Enter has put its text to use. `offer` says whether the view
 * has used the key.
 */
export function routeKeys(offer: (event: KeyboardEvent) => boolean, isPlaying: () => boolean): void {
    let clicked: EventTarget | null = null;
    let entered: EventTarget | null = null;
    let pointing = false;
    for (const type of ["input", "focusin", "pointerdown"]) addEventListener(type, () => (entered = null));
    addEventListener("pointerdown", () => {
        pointing = true;
        clicked = document.activeElement;
    });
    addEventListener("focusin", ({ target }) => (clicked = pointing ? target : null));
    const route = (event: KeyboardEvent): void => {
        pointing = false;
        const { target } = event;
        if (!(target instanceof HTMLElement) || event.altKey || event.metaKey || event.ctrlKey) return;
        const isBox = target.matches("input[type=text]");
        if (event.key === "Enter") entered = target;
        const isDone = isPlaying() && target === entered && target.ariaInvalid !== "true";
        const inUse = isBox ? !isDone : target !== clicked && needs(target, event.key);
        if (inUse || !offer(event)) return;
        event.preventDefault();
        event.stopPropagation();
        // Not every browser lets a page keep a key from a menu or a button.
        if (isBox || needs(target, event.key)) target.blur();
    };
    addEventListener("keydown", route, { capture: true });
}
