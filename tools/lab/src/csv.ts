// Hands the user a table.
import { h } from "./dom";

export type Cell = string | number | undefined;

/** The numbers read back exactly. */
export function downloadCsv(name: string, rows: Cell[][]): void {
    const text = rows.map((cells) => `${cells.join()}\n`).join("");
    const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
    h("a", { href, download: `dampkit-${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
