// The smoothers, as the page shows them. Each has a colour of its own in styles/theme.css.
import { KINDS } from "../../../bindings/js/src/catalog";

export const OWN = ["smooth-damp", "damper", "spring", "follower", "mover", "noise-filter"] as const;
export const CLASSIC = [
    "unity",
    "gems",
    "zero-check",
    "moving-target",
    "lerp",
    "lerp-dt",
    "exp-lerp",
    "one-euro",
] as const;
export const SMOOTHERS = [...OWN, ...CLASSIC] as const;
export type Smoother = (typeof SMOOTHERS)[number];

/** The checker needs a target, and a mover takes a speed. */
export const CHECKABLE = SMOOTHERS.filter((smoother) => smoother !== "mover");

export const ABOUT: Record<Smoother, string> = {
    "smooth-damp": "A critically damped spring, solved exactly",
    damper: "Exponential damping, exact behind a moving target too",
    spring: "A spring with any damping, solved exactly",
    follower: "A camera: a dead zone, a leash, bounds, and a time for falling",
    mover: "A character: its input is a speed, and it has brakes and bounds",
    "noise-filter": "For a tracker or a sensor: calm at rest, and quick in motion",
    unity: "Mathf.SmoothDamp",
    gems: "The step from Game Programming Gems 4, which never stops",
    "zero-check": "unity, stopping both ways when the target equals the value",
    "moving-target": "gems, stopping when the value and the target pass each other",
    lerp: "Lerp(a, b, f), tuned at 60 fps",
    "lerp-dt": "Lerp(a, b, k * dt), tuned at 60 fps",
    "exp-lerp": "Lerp(a, b, 1 - exp(-λ * dt))",
    "one-euro": "The 1€ filter, as Casiez, Roussel and Vogel published it",
};

function kindOf(smoother: Smoother): { calls: string[]; flag?: string; fields: object } | undefined {
    const found = KINDS.find(({ kind }) => kind.name === smoother.replace("-", "_"));
    return found && { ...found.kind, calls: found.calls };
}

export function isOwn(smoother: Smoother): boolean {
    return kindOf(smoother) !== undefined;
}

/** Whether it takes a stick as a rate. The others need a new target on every frame. */
export function steers(smoother: Smoother): boolean {
    return kindOf(smoother)?.calls.includes("steer") ?? false;
}

/** By its name in JavaScript. */
export function hasSetting(smoother: Smoother, member: string): boolean {
    const kind = kindOf(smoother === "one-euro" ? "noise-filter" : smoother);
    if (kind) return member === kind.flag || member in kind.fields;
    return member === "smoothTime" || (member === "maxSpeed" && !smoother.includes("lerp"));
}

export function labelOf(smoother: Smoother): string {
    return isOwn(smoother) ? `dampkit ${smoother}` : smoother;
}
