// The network scene's remote player, as code to paste.
import { withPoint, type Code } from "../code";
import type { State } from "../state";

/** What Snapshots has unless it is told otherwise. */
const USUAL_CAPACITY = 32;
/** Seconds: PlaybackClock's default `max_delay`, and the delay that it starts with. */
const LONGEST_WAIT = 0.5 + 0.1;

/** For all the packets that can be waiting to be played. */
function capacityFor({ sendRate, jitter, margin }: State): number {
    const packets = sendRate * (LONGEST_WAIT + jitter / 1000 + margin);
    return Math.max(USUAL_CAPACITY, 2 ** Math.ceil(Math.log2(packets)));
}

export function networkCode(state: State): Code {
    const { margin, snapshotTime: time, maxExtrapolation: reach } = state;
    const capacity = capacityFor(state);
    const ifLarge = (text: string): string => (capacity > USUAL_CAPACITY ? text : "");
    return {
        cpp: `// Vec2 is your own vector.
dampkit::PlaybackClock clock{{.margin = ${margin}}};
dampkit::Snapshots<Vec2${ifLarge(`, dampkit::Linear, ${capacity}`)}> remote{{.smooth_time = ${time}, .max_extrapolation = ${reach}}};

// On each packet:
clock.receive(stamp);
remote.push(stamp, place);

// Every frame:
Vec2 shown = remote.play(clock.advance(dt));
`,
        csharp: `var clock = new PlaybackClock { Margin = ${margin}f };
var remote = new SnapshotsVector2${ifLarge(`(${capacity})`)} { SmoothTime = ${time}f, MaxExtrapolation = ${reach}f };

// On each packet:
clock.Receive(stamp);
remote.Push(stamp, place);

// Every frame:
Vector2 shown = remote.Play(clock.Advance(dt));
`,
        gdscript: `var clock := DampkitPlaybackClock.new()
var remote := DampkitSnapshots.new(Vector2.ZERO${ifLarge(`, Dampkit.Space.LINEAR, ${capacity}`)})

func _ready() -> void:
\tclock.margin = ${withPoint(margin)}
\tremote.smooth_time = ${withPoint(time)}
\tremote.max_extrapolation = ${withPoint(reach)}

func on_packet(stamp: float, place: Vector2) -> void:
\tclock.receive(stamp)
\tremote.push(stamp, place)

func _process(delta: float) -> void:
\tvar shown: Vector2 = remote.play(clock.advance(delta))
`,
        javascript: `import { PlaybackClock, Snapshots } from "dampkit";

const clock = new PlaybackClock({ margin: ${margin} });
const remote = new Snapshots([0, 0], { smoothTime: ${time}, maxExtrapolation: ${reach}${ifLarge(`, capacity: ${capacity}`)} });

// On each packet:
clock.receive(stamp);
remote.push(stamp, place);

// Every frame:
const shown = remote.play(clock.advance(dt));
`,
        c: `// place is an array of two floats.
dampkit_playback_clock_settings timing;
dampkit_playback_clock_defaults(&timing, sizeof timing);
timing.margin = ${margin};
dampkit_playback_clock clock;
dampkit_playback_clock_init(&clock, &timing);
dampkit_snapshots_settings settings;
dampkit_snapshots_defaults(&settings, sizeof settings);
settings.smooth_time = ${time};
settings.max_extrapolation = ${reach};
dampkit_snapshots remote[${capacity / USUAL_CAPACITY}];  // ${USUAL_CAPACITY} states in each
dampkit_snapshots_initf(remote, sizeof remote, DAMPKIT_LINEAR, 2, &settings);

// On each packet:
dampkit_playback_clock_receive(&clock, stamp);
dampkit_snapshots_pushf(remote, stamp, place);

// Every frame:
double time;
float shown[2];
dampkit_playback_clock_advance(&clock, dt, &time);
dampkit_snapshots_playf(remote, time, shown);
`,
    };
}
