// Builds elements. Strings always go in as text, never as markup.
import { BadInput } from "./fields";

export type Child = Node | string;

export function h<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes: Record<string, string> = {},
    ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
}

export function byId(id: string): HTMLElement {
    const element = document.getElementById(id);
    if (!element) throw new Error(`The page has no #${id}`);
    return element;
}

export function button(label: Child, onClick: () => void, attributes: Record<string, string> = {}): HTMLButtonElement {
    const element = h("button", { type: "button", ...attributes }, label);
    element.addEventListener("click", onClick);
    return element;
}

/** A card's heading, with controls beside it. */
export function bar(title: string, ...controls: HTMLElement[]): HTMLElement {
    return h("div", { class: "bar" }, h("h2", {}, title), ...controls);
}

/** A mark in the colour of a theme variable. */
export function swatch(colour: string, dashed = false): HTMLElement {
    return h("span", { class: dashed ? "swatch dashed" : "swatch", style: `--swatch: var(--${colour})` });
}

export function setText(element: HTMLElement, text: string): void {
    if (element.textContent !== text) element.textContent = text;
}

/** Builds an element's children again only when `key` has changed, so that focus and selection survive a redraw. */
export function refill(element: HTMLElement, key: string, children: () => Child[]): void {
    if (element.dataset.key === key) return;
    element.dataset.key = key;
    element.replaceChildren(...children());
}

/** The place beside a control where its error shows. */
export class Message {
    readonly element: HTMLElement;

    constructor(
        id: string,
        private readonly control?: HTMLElement,
    ) {
        this.element = h("p", { id: `${id}-message`, class: "message", role: "alert" });
        control?.setAttribute("aria-describedby", this.element.id);
    }

    show(text: string): void {
        setText(this.element, text);
        this.control?.setAttribute("aria-invalid", String(text !== ""));
    }

    get isShown(): boolean {
        return this.element.textContent !== "";
    }

    /** Whether the action went through. If it threw BadInput, that is the message, and is scrolled to. */
    attempt(action: () => void, preface = ""): boolean {
        if (this.retry(action, preface)) return true;
        this.element.scrollIntoView({ block: "nearest" });
        return false;
    }

    /** The same without the scrolling, for when the user is busy elsewhere. */
    retry(action: () => void, preface = ""): boolean {
        try {
            action();
        } catch (error) {
            if (!(error instanceof BadInput)) throw error;
            this.show(preface + error.message);
            return false;
        }
        this.show("");
        return true;
    }
}

export function copyButton(label: string, text: () => string, attributes: Record<string, string> = {}): HTMLElement {
    const flash = (word: string): void => {
        element.textContent = word;
        setTimeout(() => (element.textContent = label), 1500);
    };
    const copy = async (): Promise<void> => {
        try {
            await navigator.clipboard.writeText(text());
            flash("Copied");
        } catch {
            flash("The browser refused");
        }
    };
    const element = button(label, () => void copy(), { "aria-live": "polite", ...attributes });
    return element;
}
