// The smoothers, as the page shows them. Each has a colour of its own in styles/theme.css.

export const OWN = ["smooth-damp", "damper", "spring", "follower", "mover"] as const;
export const CLASSIC = ["unity", "gems", "zero-check", "moving-target", "lerp", "lerp-dt", "exp-lerp"] as const;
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
    unity: "Mathf.SmoothDamp",
    gems: "The step from Game Programming Gems 4, which never stops",
    "zero-check": "unity, stopping both ways when the target equals the value",
    "moving-target": "gems, stopping when the value and the target pass each other",
    lerp: "Lerp(a, b, f), tuned at 60 fps",
    "lerp-dt": "Lerp(a, b, k * dt), tuned at 60 fps",
    "exp-lerp": "Lerp(a, b, 1 - exp(-λ * dt))",
};

export function isOwn(smoother: Smoother): boolean {
    return OWN.some((own) => own === smoother);
}

/** Whether it takes a stick as a rate. The others need a new target on every frame. */
export function steers(smoother: Smoother): boolean {
    return smoother === "smooth-damp" || smoother === "mover";
}

export function hasMaxSpeed(smoother: Smoother): boolean {
    return smoother === "smooth-damp" || (!isOwn(smoother) && !smoother.includes("lerp"));
}

export function labelOf(smoother: Smoother): string {
    return isOwn(smoother) ? `dampkit ${smoother}` : smoother;
}
