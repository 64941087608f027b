"""Usage: noise.py PROGRAM. Measures the first table of docs/noise.md again."""

import re
import subprocess
import sys
from math import sqrt
from pathlib import Path
from statistics import mean

ROOT = Path(__file__).resolve().parents[2]
SMOOTHERS = {"NoiseFilter": "noise-filter", "published": "one-euro", "Damper": "damper"}
FLAGS = ("--smooth-time", "--lag-distance", "--speed-time")


def recording(seed: int) -> str:
    awk = ["awk", "-v", "name=reach", "-v", f"seed={seed}", "-f", "recordings.awk"]
    return subprocess.check_output(awk, cwd=ROOT / "examples", text=True)


def measures(table: str) -> tuple[float, float, float]:
    """The jitter, the lag, and the furthest in a move."""
    rows = [map(float, line.split(",")) for line in table.splitlines()[1:]]
    errors = {time: abs(x - true_x) for time, x, true_x in rows}
    rest = [error**2 for time, error in errors.items() if 1 <= time < 4]
    moves = [e for time, e in errors.items() if 4 <= time < 4.5 or 6.5 <= time < 8.5]
    return sqrt(mean(rest)), mean(moves), max(moves)


def agrees(cell: str, values: tuple[float, ...]) -> bool:
    """Whether a range such as "1.3 to 1.6" is that of the values, to its last digit."""
    ends = re.findall(r"[\d.]+", cell)
    pairs = ((ends[0], min(values)), (ends[-1], max(values)))
    return all(f"{x:.{len(end.partition('.')[2])}f}" == end for end, x in pairs)


def check_table(program: str) -> list[str]:
    page = (ROOT / "docs/noise.md").read_text("utf-8")
    lines = page.split("Furthest in a move")[1].split("\n\n")[0].splitlines()[2:]
    recordings = [recording(12345 * run) for run in range(1, 11)]
    faults = [] if lines else ["docs/noise.md has no table"]
    for line in lines:
        name, tuning, *cells = [cell.strip() for cell in line.split("|")[2:-1]]
        tables = recordings
        if name != "none":
            command = [program, "smooth", "-", "--columns", "x", "--start", "0"]
            command += ["--smoother", SMOOTHERS[name]]
            command += [f"{flag}={x}" for flag, x in zip(FLAGS, tuning.split(", "))]
            tables = [
                subprocess.run(
                    command, input=text, capture_output=True, text=True, check=True
                ).stdout
                for text in recordings
            ]
        for cell, values in zip(cells, zip(*map(measures, tables))):
            if not agrees(cell, values):
                faults.append(
                    f"{name} {tuning}: {min(values)} to {max(values)}, not {cell}"
                )
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(check_table(sys.argv[1])) or 0)
