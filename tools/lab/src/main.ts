// Starts the engine and joins the parts of the page.
import { Controls } from "./controls";
import { button, byId, copyButton, Message } from "./dom";
import { Engine } from "./engine";
import { linkTo, stateOf } from "./link";
import { mountPanel } from "./panel";
import { PlayEngine } from "./play_engine";
import { PRESETS, presetShownBy, stateFor } from "./presets";
import { Store } from "./store";
import { mountViews } from "./tabs";
import { CheckView } from "./views/check";
import { GraphView } from "./views/graph";
import { HomeView } from "./views/home";
import { PlayView } from "./views/play";
import { RatesView } from "./views/rates";
import { instantiate } from "./wasm";

/** Milliseconds. Browsers limit how often a page may change its address. */
const ADDRESS_DELAY = 350;

function mountPresets(store: Store, controls: Controls): void {
    for (const preset of PRESETS) {
        const element = button(preset.name, () => {
            store.update(stateFor(preset, store.state));
            controls.reset();
        });
        store.subscribe((state) => element.setAttribute("aria-pressed", String(presetShownBy(state) === preset)));
        byId("presets").append(element);
    }
}

/** Keeps the address and the state in step. A bad address stays as it is, to be mended, until the state changes. */
function mountLink(store: Store, controls: Controls): void {
    const message = new Message("link");
    byId("share").append(copyButton("Copy link", () => linkTo(store.state)));
    byId("share").after(message.element);
    let timer = 0;
    store.subscribe((state) => {
        message.show("");
        clearTimeout(timer);
        timer = window.setTimeout(() => history.replaceState(null, "", linkTo(state)), ADDRESS_DELAY);
    });
    const open = (): void => {
        const opened = message.attempt(
            () => store.update(stateOf(location.hash.slice(1))),
            "The link was not opened. ",
        );
        if (opened) controls.reset();
        clearTimeout(timer);
    };
    addEventListener("hashchange", open);
    store.update({});
    open();
}

async function main(): Promise<void> {
    const call = await instantiate();
    const engine = new Engine(call);
    const store = new Store(engine);
    const controls = new Controls(store);
    mountPanel(store, controls);
    mountPresets(store, controls);
    mountViews(store, {
        graph: new GraphView(store, engine, controls),
        rates: new RatesView(engine),
        play: new PlayView(store, new PlayEngine(call)),
        check: new CheckView(store, engine),
        home: new HomeView(store, engine),
    });
    mountLink(store, controls);
}

main().catch((error: unknown) => {
    byId("look-at").textContent = `The lab could not start. It needs WebAssembly. ${String(error)}`;
    throw error;
});
