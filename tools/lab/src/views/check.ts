// The Check view: searches for an input that breaks each property of one smoother.
import type { Address } from "../address";
import { button, h } from "../dom";
import type { Engine, Finding, Property } from "../engine";
import { FIELDS, agree, type State, type TraceName } from "../state";
import { finestOf, runsOf } from "../runs";
import { isOwn, labelOf, type Smoother } from "../smoothers";
import type { Store } from "../store";
import { failingRow, propertyOf, traceShowing, unpromised } from "./failure";
import type { View } from "./view";

/** A classic function promises nothing, so all its failures count. */
function summaryOf(smoother: Smoother, findings: Finding[], properties: number): string {
    if (!isOwn(smoother)) return `passes ${properties - findings.length} of ${properties}`;
    const broken = findings.filter(({ remedy }) => !remedy).length;
    return broken === 0 ? "keeps all that it promises" : `breaks ${broken} of its promises`;
}

/** Where the failure is not about the target, that gets a chart of its own, since it would flatten the runs. */
function tracesFor(finding: Finding): TraceName[] {
    if (traceShowing(finding) === "distance") return ["distance", "velocity"];
    const apart = ["still-rate", "moving-rate", "mirror", "speed-limit"].includes(propertyOf(finding.trial));
    return ["position", apart ? "input" : "target", "velocity"];
}

export class CheckView implements View {
    readonly title = "Check";
    readonly about =
        "The checker searches for inputs that break a smoother, and shrinks each to a few frames of round numbers.";
    readonly element: HTMLElement;
    private readonly summary = h("h2", { id: "check-summary", role: "status" });
    private readonly list = h("ul", { id: "verdicts", class: "verdicts" });
    private searching: State | undefined;

    constructor(
        private readonly store: Store,
        private readonly engine: Engine,
        private readonly address: Address,
    ) {
        const again = button("Search with the next seed", () =>
            store.update({ seed: (store.state.seed + 1) % FIELDS.seed.high }),
        );
        this.element = h("div", { class: "card" }, h("div", { class: "bar" }, this.summary, again), this.list);
    }

    show(state: State): void {
        if (!this.searching || !agree(state, this.searching, [])) void this.search(state);
    }

    /** One property at a time, with the page free in between. A newer search ends this one. */
    private async search(state: State): Promise<void> {
        this.searching = state;
        const name = labelOf(state.checked);
        const properties = this.engine.properties();
        this.summary.textContent = `Checking ${name}…`;
        this.list.setAttribute("aria-busy", "true");
        const findings: Finding[] = [];
        for (const [index, property] of properties.entries()) {
            await new Promise((resolve) => setTimeout(resolve));
            if (this.searching !== state) return;
            const finding = this.engine.search(state, property.name);
            const item = this.item(property, finding);
            const old = this.list.children[index];
            if (old) old.replaceWith(item);
            else this.list.append(item);
            if (finding) findings.push(finding);
        }
        this.summary.textContent = `${name} ${summaryOf(state.checked, findings, properties.length)}`;
        this.list.setAttribute("aria-busy", "false");
    }

    private item({ name, meaning }: Property, finding: Finding | undefined): HTMLElement {
        const [kind, word] = !finding
            ? ["pass", "✓ passes"]
            : finding.remedy
              ? ["waived", "not promised"]
              : ["fail", "✗ fails"];
        const parts = [
            h("span", { class: `badge ${kind}` }, word),
            h("b", {}, name),
            h("span", { class: "meaning" }, meaning),
        ];
        if (!finding) return h("li", { id: `verdict-${name}` }, h("div", { class: "verdict" }, ...parts));
        const open = button("", () => this.load(finding), { class: "verdict" });
        open.append(
            ...parts,
            h(
                "span",
                { class: "evidence" },
                `${unpromised(finding)} ${finding.start} ${finding.result} `,
                h("u", {}, "Show in the graph"),
            ),
        );
        return h("li", { id: `verdict-${name}` }, open);
    }

    /** Opens the graph on the frame that failed. */
    private load(finding: Finding): void {
        const { checked, smoothers } = this.store.state;
        const state: State = {
            ...this.store.state,
            view: "graph",
            failure: finding.trial,
            smoothers: [checked, ...smoothers.filter((smoother) => smoother !== checked)],
            traces: tracesFor(finding),
        };
        const runs = runsOf(this.engine, state);
        this.address.visit({ ...state, frame: failingRow(finestOf(runs), finding) - 1 });
        scrollTo(0, 0);
    }
}
