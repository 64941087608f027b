// On a narrow screen, the settings are a sheet that opens along the bottom edge.
import { byId } from "./dom";

export function openSheet(open: boolean): void {
    byId("sheet").setAttribute("aria-expanded", String(open));
}

export function mountSheet(): void {
    const handle = byId("sheet");
    const isOpen = (): boolean => handle.getAttribute("aria-expanded") === "true";
    handle.addEventListener("click", () => openSheet(!isOpen()));
    addEventListener("keydown", ({ key }) => {
        if (key !== "Escape" || !isOpen() || handle.offsetHeight === 0) return;
        if (byId("panel").contains(document.activeElement)) handle.focus();
        openSheet(false);
    });
}
