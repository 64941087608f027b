"""Draws the README's animation: draw_difference.py build/dampkit > difference.svg

Each screen shows a runner through a camera that `dampkit smooth` has moved.
"""

import subprocess
import sys
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate, cycle, takewhile

SPEED = 320  # pixels a second
RUN, REST = 1.6, 0.8  # seconds; the runner goes right, rests, goes left and rests
LOOP = 2 * (RUN + REST)
WARM_UP = 2 * LOOP  # after which the loop's two ends meet
SHOWN_FPS = 60

# All three are tuned to trail by 0.15 s, which Lerp does at 60 fps.
SMOOTHERS = {
    "Lerp(a, b, 0.1)": "--smoother lerp --lerp-factor 0.1",
    "Unity's SmoothDamp": "--smoother unity --smooth-time 0.15",
    "dampkit": "--smoother smooth-damp --smooth-time 0.15",
}
LAG = 0.15 * SPEED
# The lengths of frames, in 1200ths of a second, so that every run has a frame that
# ends when the runner starts or stops.
FRAMES = {
    "240 fps": [5],
    "60 fps": [20],
    "15 fps": [80],
    "uneven": [20, 20, 80, 10, 20, 70, 20],
}

LEFT, TOP, WIDTH, HEIGHT, GUTTER, POSTS = 72, 62, 244, 62, 10, 80


@dataclass
class Frame:
    time: float
    runner: float
    camera: float

    @property
    def lag(self) -> float:
        return self.runner - self.camera


def runner_at(time: float) -> float:
    time %= LOOP
    return SPEED * (min(time, RUN) - min(max(time - RUN - REST, 0), RUN))


def play(program: str, flags: str, lengths: list[int]) -> list[Frame]:
    ends = (ticks / 1200 for ticks in accumulate(cycle(lengths), initial=0))
    times = list(takewhile(lambda time: time <= WARM_UP + LOOP, ends))
    table = "time,x\n" + "".join(f"{time},{runner_at(time)}\n" for time in times)
    command = [program, "smooth", "-", *flags.split()]
    rows = subprocess.check_output(command, input=table, text=True).splitlines()[1:]
    return [
        Frame(time - WARM_UP, runner_at(time), float(row.split(",")[1]))
        for time, row in zip(times, rows, strict=True)
    ]


def slide(drawing: str, places: list[float]) -> str:
    """The drawing at each place in turn, or at one for a reader who wants no motion."""
    values = ";".join(f"{place:.0f}" for place in places)
    still = places[round(RUN * SHOWN_FPS)]
    return (
        f'<g class="still" transform="translate({still:.0f})">{drawing}</g>'
        f'<g class="moving">{drawing}<animateTransform attributeName="transform" '
        f'type="translate" calcMode="discrete" dur="{LOOP:g}s" '
        f'repeatCount="indefinite" values="{values}"/></g>'
    )


def screen(frames: list[Frame], colour: str) -> str:
    times = [frame.time for frame in frames]
    shown = [
        frames[bisect_right(times, tick / SHOWN_FPS + 1e-9) - 1]
        for tick in range(round(LOOP * SHOWN_FPS))
    ]
    # Over the uneven frames' last round before the runner stops.
    lags = [frame.lag for frame in frames if RUN - 0.2 < frame.time <= RUN + 1e-9]
    lag = " to ".join(dict.fromkeys(f"{end(lags):.0f}" for end in (min, max)))
    middle, ground = WIDTH / 2, HEIGHT - 10
    posts = "".join(f"M{x},{ground}v10" for x in range(0, WIDTH + 2 * POSTS, POSTS))
    runner = f'<circle cx="{middle}" cy="{ground - 9}" r="9" fill="{colour}"/>'
    return (
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#f3f5f7"/>'
        f'<rect y="{ground}" width="{WIDTH}" height="10" fill="#d5dbe1"/>'
        f'<path d="M{middle - LAG},22V{ground}M{middle + LAG},22V{ground}" '
        f'stroke="#777" stroke-dasharray="3 3"/>'
        + slide(
            f'<path d="{posts}" stroke="#8a949e" stroke-width="4"/>',
            [-(frame.camera % POSTS) for frame in shown],
        )
        + slide(runner, [frame.lag for frame in shown])
        + f'<text x="8" y="16" fill="#555">trails by {lag} px</text>'
    )


def main(program: str) -> None:
    width = LEFT + len(SMOOTHERS) * (WIDTH + GUTTER)
    height = TOP + len(FRAMES) * (HEIGHT + GUTTER)
    title = "A camera follows a runner, who should be on the dashed line while running"
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" '
        f'font-size="12" fill="#222">\n<title>{title}</title>\n'
        "<style>.still{display:none}@media(prefers-reduced-motion)"
        "{.still{display:inline}.moving{display:none}}</style>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
        f'<text x="{LEFT}" y="22" font-size="14" fill="#555">{title}.</text>'
    )
    for row, rate in enumerate(FRAMES):
        y = TOP + row * (HEIGHT + GUTTER) + HEIGHT // 2 + 4
        print(f'<text x="{LEFT - GUTTER}" y="{y}" text-anchor="end">{rate}</text>')
    for column, (name, flags) in enumerate(SMOOTHERS.items()):
        x = LEFT + column * (WIDTH + GUTTER)
        colour = "#0072B2" if name == "dampkit" else "#D55E00"
        print(f'<text x="{x}" y="52" font-size="15" font-weight="bold">{name}</text>')
        for row, lengths in enumerate(FRAMES.values()):
            y = TOP + row * (HEIGHT + GUTTER)
            print(f'<svg x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}">')
            print(screen(play(program, flags, lengths), colour), "</svg>", sep="")
    print("</svg>")


if __name__ == "__main__":
    main(sys.argv[1])
