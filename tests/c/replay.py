"""Usage: replay.py LIBRARY. Repeats what tests/js/steps.js prints, through ctypes."""

import ctypes
import json
import sys
from ctypes import byref, c_double, c_float, c_int32, c_int64, c_size_t, c_uint32
from typing import Any

Step = dict[str, Any]

library = ctypes.CDLL(sys.argv[1])
SPACES = ["linear", "degrees", "radians", "scale", "rotation"]
AXES = c_double * 4
FIELDS = {
    "damper": "smooth_time snap_distance",
    "smooth_damp": "no_overshoot? smooth_time max_speed snap_distance",
    "spring": "frequency damping_ratio lead snap_distance",
    "follower": "ease_in? smooth_time* fall_time* dead_zone* max_distance* min* max*"
    " snap_distance",
    "mover": "ease_in? smooth_time brake_time min* max*",
    "transition": "smooth_time",
    "noise_filter": "smooth_time lag_distance speed_time",
    "snapshots": "smooth_time max_extrapolation",
    "playback_clock": "margin max_delay max_drift",
}


def call(name: str, *arguments: Any) -> int:
    return int(getattr(library, f"dampkit_{name}")(*arguments))


def struct_of(names: str) -> Any:
    types: dict[str, Any] = {"?": c_int32, "*": AXES}
    fields = [(n.rstrip("?*"), types.get(n[-1], c_double)) for n in names.split()]
    members = {"_fields_": [("size", c_uint32), *fields]}
    return type("Settings", (ctypes.Structure,), members)


STRUCTS = {kind: struct_of(names) for kind, names in FIELDS.items()}


def settings_of(kind: str, given: Step) -> Any:
    settings = STRUCTS[kind]()
    size = c_size_t(ctypes.sizeof(settings))
    assert call(f"{kind}_defaults", byref(settings), size) == 0
    for name, value in given.items():
        if isinstance(getattr(settings, name), ctypes.Array):
            value = AXES(*(value if isinstance(value, list) else [value] * 4))
        setattr(settings, name, value)
    return settings


def same(actual: Any, expected: list[float], step: Step) -> None:
    got = [float(number).hex() for number in list(actual)[: len(expected)]]
    assert got == [float(number).hex() for number in expected], (got, step)


def floats(numbers: list[float]) -> Any:
    return (c_float * len(numbers))(*numbers)


def check_timing(step: Step) -> None:
    name, numbers = step["name"], [c_double(n) for n in step["numbers"]]
    times = [c_double(), c_double()]
    if name in ("half_life", "settle_time"):
        status = max(call(name, *numbers, i, byref(times[i])) for i in (0, 1))
    elif len(step["results"]) == 1:
        status = call(name, *numbers, byref(times[0]))
    else:
        kind = "noise_filter" if name == "one_euro" else "spring"
        settings = settings_of(kind, {})
        status = call(name, *numbers, byref(settings))
        fields = FIELDS[kind].split()
        times = [c_double(getattr(settings, field)) for field in fields]
    assert (status != 0) == step["fails"], step
    if status == 0:
        same([time.value for time in times], step["results"], step)


def check_clock(clock: Any, step: Step) -> None:
    name = step["name"]
    result: Any = {"advance": c_int32(), "dropped": c_int64()}.get(name, c_double())
    numbers = map(c_double, step["numbers"])
    assert call(f"fixed_step_{name}", clock, *numbers, byref(result)) == 0
    value = result.value
    if name == "alpha":
        value = min(c_float(value).value, 1 - 2**-24)
    same([value], step["results"], step)


def start(smoother: Any, step: Step) -> int:
    kind, shape = step["kind"], (SPACES.index(step["space"]), step["size"])
    tuned = [byref(settings_of(kind, step["settings"]))] if kind in FIELDS else []
    if kind == "playback_clock":
        return call("playback_clock_init", smoother, *tuned)
    if kind == "snapshots":
        size = c_size_t(2048 + 56 * (step["capacity"] - 32))  # as dampkit.h says
        return call("snapshots_initf", smoother, size, *shape, *tuned)
    return call(f"{kind}_initf", smoother, *shape, floats(step["start"]), *tuned)


def check_playback(player: Any, kind: str, step: Step) -> None:
    name, expected = step["name"], step["results"]
    given = [*map(c_double, step["numbers"]), *map(floats, step["vectors"])]
    result: Any = (c_int32 * 1)() if name == "empty" else (c_double * 1)()
    if kind == "snapshots" and name not in ("empty", "reset"):
        name, result = name + "f", floats([0] * len(expected))
    status = call(f"{kind}_{name}", player, *given, *([result] if expected else []))
    assert (status != 0) == step["fails"], (status, step)
    same(result, expected, step)


def check_call(smoother: Any, step: Step) -> None:
    name, expected = step["name"], step["results"]
    given = [*map(floats, step["vectors"]), *map(c_double, step["numbers"])]
    result: Any = floats([0] * len(expected))
    if name == "settled":
        result = (c_int32 * 1)()
    elif name == "time_to_settle":
        result = (c_double * 1)()
    elif name == "time_to_reach":
        name, given, result = name + "f", [c_float(*step["numbers"])], (c_double * 1)()
    elif name != "transition_reset":
        name += "f"
    status = call(name, smoother, *given, *([result] if expected else []))
    assert (status != 0) == step["fails"], (status, step)
    if name.startswith("time_to_"):  # as C# gives it
        late = 1 + 6e-8 if name == "time_to_settle" else 1
        never = status != 0 or result[0] >= 1e30
        result = floats([float("inf") if never else result[0] * late])
    same(result, expected, step)
    for part, doubles in step["state"].items():
        held = AXES()
        assert call(part, smoother, held) == 0
        same(held, doubles, step)


def main() -> None:
    smoother, clock = (c_double * 512)(), (c_double * 16)()
    kind, usable, checked, skipped = "", False, 0, 0
    for line in sys.stdin:
        step = json.loads(line)
        if step["op"] == "timing":
            check_timing(step)
        elif step["op"] == "new":
            kind, usable = step["kind"], True
            assert start(smoother, step) == 0
        elif step["op"] == "settings":
            # C++ takes a wrong setting and then reports each step, where this refuses
            # it. The two runs part there.
            settings = byref(settings_of(kind, step["settings"]))
            usable = usable and call(f"{kind}_set_settings", smoother, settings) == 0
        elif step["op"] == "clock" and step["name"] == "new":
            seconds, *cap = step["numbers"]
            most = (cap[0] or -1) if cap else 0
            usable = call("fixed_step_init", clock, c_double(seconds), most) == 0
            assert usable != step["fails"], step
        elif not usable:
            skipped += 1
        elif step["op"] == "clock":
            check_clock(clock, step)
        elif step["op"] == "playback":
            check_playback(smoother, kind, step)
            checked += 1
        else:
            check_call(smoother, step)
            checked += 1
    print(f"Same bits as C++: {checked} calls; {skipped} followed a refused setting")
    assert checked > 300_000 and skipped < checked / 10


main()
