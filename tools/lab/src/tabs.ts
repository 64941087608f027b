// The row of tabs, and which view shows.
import { button, byId, h, setText } from "./dom";
import { routeKeys } from "./keys";
import { presetShownBy } from "./presets";
import { showGameAboveSheet } from "./sheet";
import { VIEWS, type State } from "./state";
import type { Store } from "./store";
import type { View } from "./views/view";

/** A failing input lasts only while the graph shows it. */
const leaving = ({ view }: State): Partial<State> => (view === "check" || view === "home" ? {} : { failure: "" });

export function mountViews(store: Store, views: Record<State["view"], View>): void {
    const entries = VIEWS.map((name, index) => {
        const view = views[name];
        const open = (): void => {
            if (name !== store.state.view) store.update({ ...leaving(store.state), view: name });
        };
        const tab = button(view.title, open, {
            id: `tab-${name}`,
            role: "tab",
            "aria-controls": `view-${name}`,
        });
        const pane = h(
            "div",
            { id: `view-${name}`, role: "tabpanel", "aria-labelledby": tab.id, hidden: "" },
            view.element,
        );
        tab.addEventListener("keydown", (event) => {
            const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
            const next = step && entries.at((index + step) % entries.length);
            if (!next) return;
            event.preventDefault();
            next.tab.focus();
            next.tab.click();
        });
        return { name, view, tab, pane };
    });
    byId("tabs").append(...entries.map(({ tab }) => tab));
    byId("views").append(...entries.map(({ pane }) => pane));

    routeKeys(
        (event) => views[store.state.view].press?.(event) ?? false,
        () => store.state.view === "play",
    );

    let waiting = false;
    let replaced = false;
    const render = (): void => {
        waiting = false;
        const { state } = store;
        const focused = document.activeElement;
        const hadFocus = byId("views").contains(focused);
        for (const { name, view, tab, pane } of entries) {
            pane.hidden = name !== state.view;
            tab.setAttribute("aria-selected", String(!pane.hidden));
            tab.tabIndex = pane.hidden ? -1 : 0;
            if (pane.hidden) view.hide?.();
        }
        const view = views[state.view];
        view.show(state);
        setText(byId("look-at"), presetShownBy(state)?.lookAt ?? view.about);
        if (replaced) showGameAboveSheet();
        replaced = false;
        // A button that took itself off the page must not leave the keyboard nowhere.
        if (hadFocus && (!focused?.isConnected || focused.closest("[hidden]"))) {
            (view.focus ?? byId(`tab-${state.view}`)).focus({ preventScroll: true });
        }
    };
    store.subscribe((_, opened) => {
        replaced ||= opened;
        if (!waiting) requestAnimationFrame(render);
        waiting = true;
    });
}
