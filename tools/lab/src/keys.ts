// Decides who gets a key: the control that has the focus, or the view.

/** Whether a control that the keyboard has reached has its own use for the key. */
function needs(control: Element, key: string): boolean {
    if (key === " ") return control.matches("button, input, select, summary");
    return control.matches("input[type=range], select, [role=tab], .scrolls");
}

/**
 * A click leaves the focus on a slider or a button, but someone with a hand on the mouse means the arrow keys for the
 * view. Only a text box always keeps its keys. `offer` says whether the view has used the key.
 */
export function routeKeys(offer: (event: KeyboardEvent) => boolean): void {
    let clicked: EventTarget | null = null;
    let pointing = false;
    addEventListener("pointerdown", () => {
        pointing = true;
        clicked = document.activeElement;
    });
    addEventListener("focusin", ({ target }) => (clicked = pointing ? target : null));
    const route = (event: KeyboardEvent): void => {
        pointing = false;
        const { target } = event;
        if (!(target instanceof HTMLElement) || event.altKey || event.metaKey || event.ctrlKey) return;
        const inUse = target.matches("input[type=text]") || (target !== clicked && needs(target, event.key));
        if (inUse || !offer(event)) return;
        event.preventDefault();
        event.stopPropagation();
        // Not every browser lets a page keep a key from a menu or a button.
        if (needs(target, event.key)) target.blur();
    };
    addEventListener("keydown", route, { capture: true });
}
