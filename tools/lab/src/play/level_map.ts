// The side-scrolling level, as data for the engine, the drawing and the code to take home. y points up.

export const LEVEL = { width: 48, height: 16 };
/** What a camera shows. */
export const SCREEN = { width: 16, height: 9 };

/** For the middle of the screen, so that nothing outside the level shows. */
export const BOUNDS = {
    min: [SCREEN.width / 2, SCREEN.height / 2],
    max: [LEVEL.width - SCREEN.width / 2, LEVEL.height - SCREEN.height / 2],
} as const;

export const GROUND = 2;
/** The side of the hero's square. */
export const HERO_SIZE = 0.8;
export const START_X = 5;

/** Left, right and top. The hero jumps through them from below. */
export const PLATFORMS = [
    [12, 17, 4.5],
    [19, 24, 7],
    [26, 32, 9.5],
    [36, 41, 4.5],
] as const;

/** The demonstration, which repeats: for how many seconds, which way to run, and 1 to hold the jump. */
export const DEMONSTRATION = [
    [0.25, 0, 0],
    [0.625, 1, 0],
    [0.5, 1, 1],
    [0.375, 1, 0],
    [0.5, 1, 1],
    [0.375, 1, 0],
    [0.5, 1, 1],
    [0.25, 1, 0],
    [0.75, 0, 0],
    [1.875, 1, 0],
    [0.75, 0, 0],
    [0.5, -1, 1],
    [2, -1, 0],
    [0.5, -1, 1],
    [2, -1, 0],
    [0.75, 0, 0],
] as const;
