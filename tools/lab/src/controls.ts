// Controls that are bound to one field of the state each.
import { h, Message, setText, type Child } from "./dom";
import { effectsOf } from "./effects";
import { listenToSlider } from "./slider";
import { FIELDS, parsed, type Key, type KeyOf, type State } from "./state";
import type { Store } from "./store";
import { typedNumber, typedRates } from "./typed";

export interface Slider {
    from: number;
    to: number;
    /** Without a step, the scale is logarithmic. */
    step?: number;
}

const LOG_STEPS = 200;

export class Controls {
    private readonly owners = new Map<HTMLElement, Key>();

    constructor(private readonly store: Store) {
        store.subscribe((state) => {
            const hasEffect = effectsOf(state);
            for (const [element, key] of this.owners) element.hidden = !hasEffect(key);
        });
    }

    /** Shows the element only while the field has an effect. */
    shownFor(key: Key, element: HTMLElement): HTMLElement {
        this.owners.set(element, key);
        return element;
    }

    /** Calls `show` when the field changes, so that a refused entry stays in its box while other fields move. */
    watch<K extends Key>(key: K, message: Message, show: (value: State[K]) => void): void {
        let shown: State[K] | undefined;
        this.store.subscribe((state, opened) => {
            if (!opened && state[key] === shown) return;
            shown = state[key];
            message.show("");
            show(shown);
        });
    }

    /** For a control that springs back when it is refused. The next change may have mended what stood in the way. */
    private passingMessage(id: string, control?: HTMLElement): Message {
        const message = new Message(id, control);
        this.store.subscribe(() => message.show(""));
        return message;
    }

    /** Words beside a field's control, which show while there are any. */
    note(key: Key, text: (state: State) => string): HTMLElement {
        const element = h("p", { id: `${key}-note`, class: "hint", role: "status" });
        this.store.subscribe((state) => element.hidden || setText(element, text(state)));
        return this.shownFor(key, element);
    }

    /** A box to type in, and a slider over the useful part of the range. */
    entry(key: KeyOf<number> | "rates", label: string, unit: Child = "", slider?: Slider): HTMLElement {
        const box = h("input", { id: key, type: "text", autocomplete: "off", spellcheck: "false" });
        const message = new Message(key, box);
        const current = (): string => [this.store.state[key]].flat().join(", ");
        const read = key === "rates" ? typedRates : typedNumber;
        const apply = (): void => {
            this.store.update(parsed(key, read(box.value)));
            box.value = current();
        };
        const commit = (): void => (box.value === current() ? message.show("") : void message.attempt(apply));
        // Not the change event, which does not come twice for one text. A tap on a phone may leave the focus here.
        box.addEventListener("blur", commit);
        box.addEventListener("keydown", (event) => event.key === "Enter" && commit());
        addEventListener("click", ({ target }) => box.matches(":focus") && target !== box && commit(), {
            capture: true,
        });
        this.watch(key, message, () => (box.value = current()));
        this.retryWhileRefused(message, apply, () => (box.value = current()));
        const name = h("label", { for: key }, label, unit && h("span", { class: "unit" }, " (", unit, ")"));
        const row = h("div", { class: key === "rates" ? "control wide" : "control" }, name, box);
        if (slider && key !== "rates") {
            box.inputMode = FIELDS[key].low < 0 ? "text" : "decimal";
            row.append(
                this.slider(key, label, slider, message, (text) => {
                    box.value = text;
                    commit();
                }),
            );
        }
        row.append(message.element);
        return this.shownFor(key, row);
    }

    /** Another setting may clear the way for a refused entry. It is given up with the view that refused it. */
    private retryWhileRefused(message: Message, apply: () => void, giveUp: () => void): void {
        let { view } = this.store.state;
        this.store.subscribe((state) => {
            if (state.view !== view) {
                giveUp();
                message.show("");
            }
            view = state.view;
            // Once every listener has heard of this change.
            queueMicrotask(() => message.isShown && message.retry(apply));
        });
    }

    private slider(
        key: KeyOf<number>,
        label: string,
        { from, to, step }: Slider,
        message: Message,
        enter: (text: string) => void,
    ): HTMLElement {
        const [min, max, by] = step ? [from, to, step] : [0, LOG_STEPS, 1];
        const range = h("input", {
            id: `${key}-slider`,
            type: "range",
            min: `${min}`,
            max: `${max}`,
            step: `${by}`,
            "aria-label": label,
        });
        const scaled = (): string => (from * (to / from) ** (range.valueAsNumber / LOG_STEPS)).toPrecision(3);
        listenToSlider(range, () => enter(step ? range.value : scaled()));
        this.watch(key, message, (value) => {
            range.value = String(
                step ? value : (LOG_STEPS * Math.log(Math.max(value, from) / from)) / Math.log(to / from),
            );
            range.setAttribute("aria-valuetext", String(value));
        });
        return range;
    }

    checkbox(key: KeyOf<boolean>, label: string): HTMLElement {
        const box = h("input", { id: key, type: "checkbox" });
        const message = this.passingMessage(key, box);
        box.addEventListener("change", () => {
            if (!message.attempt(() => this.store.update({ [key]: box.checked }))) box.checked = !box.checked;
        });
        this.watch(key, message, (value) => (box.checked = value));
        return this.shownFor(key, h("div", { class: "tick" }, h("label", {}, box, label), message.element));
    }

    select<K extends KeyOf<string>>(key: K, label: string, options: Record<State[K], string>): HTMLElement {
        const items = Object.entries<string>(options).map(([value, text]) => h("option", { value }, text));
        const menu = h("select", { id: key }, ...items);
        const message = this.passingMessage(key, menu);
        menu.addEventListener("change", () => {
            if (!message.attempt(() => this.store.update(parsed(key, menu.value)))) menu.value = this.store.state[key];
        });
        this.watch(key, message, (value) => (menu.value = value));
        const row = h("div", { class: "control wide" }, h("label", { for: key }, label), menu, message.element);
        return this.shownFor(key, row);
    }

    /** A checkbox for each of some members of a set. */
    chips<K extends "smoothers" | "traces">(
        key: K,
        legend: string,
        members: readonly State[K][number][],
        face: (member: State[K][number]) => Child[],
    ): HTMLElement {
        const message = this.passingMessage(`${key}-${members[0]}`);
        const chips = members.map((member) => {
            const box = h("input", { id: `${key}-${member}`, type: "checkbox" });
            box.addEventListener("change", () => {
                const others = (this.store.state[key] as string[]).filter((each) => each !== member);
                const change = { [key]: box.checked ? [...others, member] : others };
                if (!message.attempt(() => this.store.update(change))) box.checked = !box.checked;
            });
            this.watch(key, message, (value) => (box.checked = (value as string[]).includes(member)));
            return h("label", { class: "chip" }, box, ...face(member));
        });
        return this.shownFor(
            key,
            h("fieldset", { class: "chips" }, h("legend", {}, legend), ...chips, message.element),
        );
    }
}
