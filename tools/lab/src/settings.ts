// The library's settings as controls. One that is new in catalog/types.def gets its control and its link field here.
import { SETTINGS as ROWS } from "../../../bindings/js/src/catalog";
import type { Slider } from "./controls";
import { flag, number, type Field } from "./fields";
import { hasSetting, OWN } from "./smoothers";
import type { Key, KeyOf, State } from "./state";

export const TIME = { from: 0.01, to: 5 };
export const DISTANCE = { from: 0, to: 5, step: 0.05 };
export const PLACE = { from: -5, to: 5, step: 0.1 };
const SHARE = { from: 0, to: 1, step: 0.01 };

interface Look {
    /** Of the state. */
    key: string;
    label: string;
    slider: Slider;
    /** A box that turns the setting on, for one whose default is no number. Unticked, it keeps its number. */
    box: { key: string; label: string } | undefined;
}

const BOUND = { slider: PLACE, box: { key: "bounded", label: "Bounds" } };

/** Where a setting does not look as its row suggests. */
const LOOKS: Record<string, Partial<Look>> = {
    maxSpeed: { slider: { from: 0.1, to: 100 }, box: { key: "limited", label: "Limit the speed" } },
    noOvershoot: { key: "guard", label: "Overshoot guard on smooth-damp" },
    frequency: { label: "Spring frequency", slider: { from: 0.1, to: 20 } },
    dampingRatio: { slider: { ...SHARE, to: 2 } },
    maxDistance: { box: { key: "leashed", label: "Leash" } },
    min: BOUND,
    max: BOUND,
    // Without a lag distance, a filter would be a mere damper.
    lagDistance: { slider: { from: 0.005, to: 5 }, box: undefined },
};

/** Those of the lab's smoothers, but for landing, which is too small a jump to see. */
const isShown = (key: string): boolean => key !== "snapDistance" && OWN.some((smoother) => hasSetting(smoother, key));

export const SETTINGS = ROWS.filter(({ key }) => isShown(key)).map((row) => {
    const words = row.name.replaceAll("_", " ");
    const capital = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());
    const isEndless = Math.abs(Number(row.initial)) === Infinity;
    const look: Look = {
        key: row.key,
        label: capital(words),
        slider: row.unit === "s" ? TIME : row.unit ? DISTANCE : SHARE,
        box: isEndless ? { key: `uses${capital(row.key)}`, label: `Use a ${words}` } : undefined,
        ...LOOKS[row.key],
    };
    const box = look.box as { key: KeyOf<boolean>; label: string } | undefined;
    return { ...row, ...look, member: row.key, key: look.key as Key, box };
});

export type Setting = (typeof SETTINGS)[number];

/** Link fields for the settings that have none among these. */
export function fieldsBeyond(known: object): object {
    const fields: Record<string, Field<unknown>> = {};
    for (const { key, box, initial, least, greatest } of SETTINGS.filter(({ key }) => !(key in known))) {
        if (box) fields[box.key] = flag(false);
        if (typeof initial === "boolean") fields[key] = flag(initial);
        else fields[key] = number(box ? 1 : initial, Math.max(least, -1e6), Math.min(greatest, 1e6));
    }
    return fields;
}

/** Bounds that cross both count as their midpoint. */
export function boundsOf({ min, max }: State): number[] {
    return min <= max ? [min, max] : [(min + max) / 2];
}

/** For the engine: a number for each setting, in the catalog's order. */
export function settingsOf(state: State): number[] {
    return ROWS.map(({ name, initial }) => {
        const setting = SETTINGS.find((shown) => shown.name === name);
        return Number(setting && (!setting.box || state[setting.box.key]) ? state[setting.key] : initial);
    });
}
