// Lets a finger scroll the page from a slider without moving it.

/** CSS pixels that a finger moves before it counts as sliding or as scrolling. */
const SLOP = 8;

interface Touch {
    x: number;
    y: number;
    valueBefore: string;
    /** Where the browser wanted to put the slider, while the gesture was not a slide. */
    withheld?: string;
    gesture?: "slide" | "scroll";
}

/** Calls `onSlide` in place of each input event that the user meant. */
export function listenToSlider(range: HTMLInputElement, onSlide: () => void): void {
    let touch: Touch | undefined;
    const release = (): void => {
        if (touch?.withheld === undefined) return;
        range.value = touch.withheld;
        onSlide();
    };
    range.addEventListener("pointerdown", ({ pointerType, screenX, screenY }) => {
        touch = pointerType === "touch" ? { x: screenX, y: screenY, valueBefore: range.value } : undefined;
    });
    range.addEventListener("pointermove", ({ screenX, screenY }) => {
        if (!touch || touch.gesture) return;
        const [across, down] = [Math.abs(screenX - touch.x), Math.abs(screenY - touch.y)];
        if (Math.max(across, down) > SLOP) touch.gesture = across > down ? "slide" : "scroll";
        if (touch.gesture === "slide") release();
    });
    // The browser cancels the pointer when it starts to scroll, and the touch goes on.
    range.addEventListener("pointercancel", () => touch && (touch.gesture ??= "scroll"));
    range.addEventListener("touchend", () => {
        if (!touch?.gesture) release();
        touch = undefined;
    });
    range.addEventListener("touchcancel", () => (touch = undefined));
    range.addEventListener("input", () => {
        if (!touch || touch.gesture === "slide") return onSlide();
        touch.withheld = range.value;
        range.value = touch.valueBefore;
    });
}
