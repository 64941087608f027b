// The languages of Take it home, and what the code for them shares.

export const LANGUAGES = {
    cpp: "C++",
    csharp: "C#",
    gdscript: "GDScript",
    javascript: "JavaScript",
    lite: "dampkit/lite",
    c: "C",
} as const;
export type Language = keyof typeof LANGUAGES;

/** A language that cannot do it has none. */
export type Code = Partial<Record<Language, string>>;

/** GDScript takes a number without a point for an integer. */
export function withPoint(number: number): string {
    return Number.isInteger(number) ? number.toFixed(1) : String(number);
}
