// Starts the engine and joins the parts of the page.
import { Address } from "./address";
import { Controls } from "./controls";
import { button, byId, copyButton } from "./dom";
import { Engine } from "./engine";
import { linkTo } from "./link";
import { mountPanel } from "./panel";
import { Field } from "./play/field";
import { Level } from "./play/level";
import { Network } from "./play/network";
import { PRESETS, presetShownBy, stateFor } from "./presets";
import { mountSheet } from "./sheet";
import { Store } from "./store";
import { mountViews } from "./tabs";
import { CheckView } from "./views/check";
import { GraphView } from "./views/graph";
import { HomeView } from "./views/home";
import { PlayView } from "./views/play";
import { RatesView } from "./views/rates";
import { instantiate } from "./wasm";

function mountPresets(store: Store, address: Address): void {
    for (const preset of PRESETS) {
        const element = button(preset.name, () => address.visit(stateFor(preset, store.state)));
        store.subscribe((state) => element.setAttribute("aria-pressed", String(presetShownBy(state) === preset)));
        byId("presets").append(element);
    }
}

async function main(): Promise<void> {
    const call = await instantiate();
    const engine = new Engine(call);
    const store = new Store(engine);
    const controls = new Controls(store);
    const address = new Address(store);
    mountPanel(store, controls, engine);
    mountSheet();
    mountPresets(store, address);
    const games = { field: new Field(call), level: new Level(call), network: new Network(call) };
    mountViews(store, {
        graph: new GraphView(store, engine, controls),
        rates: new RatesView(engine),
        play: new PlayView(store, games),
        check: new CheckView(store, engine, address),
        home: new HomeView(store, engine, controls, games),
    });
    byId("share").append(copyButton("Copy link", () => linkTo(store.state)));
    byId("share").after(address.message.element);
    store.update({});
    address.open();
}

main().catch((error: unknown) => {
    byId("look-at").textContent = `The lab could not start. It needs WebAssembly. ${String(error)}`;
    throw error;
});
