// What moves in the Play view. engine/play.cpp is the other end.
import type { Smoother } from "./smoothers";
import type { State } from "./state";
import type { Call } from "./wasm";

export interface Pose {
    x: number;
    y: number;
    dial: number;
}

export class PlayEngine {
    constructor(private readonly call: Call) {}

    restartPlay(): void {
        this.call("restart", {});
    }

    tunePlay(state: State): void {
        for (const smoother of state.smoothers) this.call("tune", { ...state, smoother });
    }

    /** One frame. Returns the body raw, interpolated and extrapolated. */
    stepPlay(state: State, x: number, y: number, stick: number): number[] {
        return [...this.call("step", { ...state, x, y, stick }).numbers("bodies")];
    }

    pose(smoother: Smoother): Pose {
        const [x = 0, y = 0, dial = 0] = this.call("pose", { smoother }).numbers("pose");
        return { x, y, dial };
    }
}
