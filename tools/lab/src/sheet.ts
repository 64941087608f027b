// On a narrow screen, the settings are a sheet that opens along the bottom edge.
import { byId } from "./dom";

/** A wide screen has no sheet. */
const isOpen = (): boolean => byId("sheet").ariaExpanded === "true" && byId("sheet").offsetHeight > 0;

export function openSheet(open: boolean): void {
    byId("sheet").setAttribute("aria-expanded", String(open));
}

/** Scrolls to what a player watches and touches while tuning a game. Where there is no room, the first of it wins. */
export function showGameAboveSheet(): void {
    if (!isOpen()) return;
    for (const part of [...document.querySelectorAll(".watched")].reverse()) part.scrollIntoView({ block: "nearest" });
}

export function mountSheet(): void {
    const handle = byId("sheet");
    handle.addEventListener("click", () => {
        openSheet(!isOpen());
        showGameAboveSheet();
    });
    addEventListener("keydown", ({ key }) => {
        if (key !== "Escape" || !isOpen()) return;
        if (byId("panel").contains(document.activeElement)) handle.focus();
        openSheet(false);
    });
}
