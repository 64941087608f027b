"""Usage: rules.py INCLUDE/dampkit. Checks the rules that no compiler does."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = ["math", "space", "solve", "model", "step", "members", "types", "batch"]
# Every other layer serves all models alike.
MAY_NAME_A_MODEL = ("model", "members")
# The public headers that only describe, and the first layer that may include each.
DESCRIPTIONS = {
    "spaces.hpp": "space",
    "settings.hpp": "model",
    "traits.hpp": "types",
    "sweep.hpp": "batch",
}


def layer_of(name: Path) -> int:
    """Its place in LAYERS. Any other public header is above them all."""
    if name.parts[0] == "detail":
        return LAYERS.index(name.parts[1]) if len(name.parts) > 2 else 0
    first_user = DESCRIPTIONS.get(name.as_posix())
    return LAYERS.index(first_user) if first_user else len(LAYERS)


def faults_of(root: Path, name: Path) -> Iterator[str]:
    text = (root / name).read_text("utf-8")
    # In some code pages, MSVC reads a newline as part of the character before it.
    if not text.isascii():
        yield "is not ASCII"
    if name.parts[0] != "detail":
        return
    is_general = name.parent.name not in MAY_NAME_A_MODEL
    for include in re.findall(r'#include "(.+)"', text):
        included = (root / name.parent / include).resolve().relative_to(root)
        if layer_of(included) > layer_of(name):
            yield f"includes {included}, from a later layer"
        if included.parent.name == "model" and is_general:
            if included.stem not in ("model", "classic"):
                yield f"includes one model, {included}"
    if is_general and re.search(
        r"\b[A-Z]\w+Settings\b(?<!SmoothTimeSettings)(?<!OtherSettings)", text
    ):
        yield "names one model's settings"


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    names = [path.relative_to(folder) for path in sorted(folder.rglob("*.hpp"))]
    found = [f"{name} {fault}" for name in names for fault in faults_of(folder, name)]
    if not names:
        found.append(f"{folder} has no headers")
    sys.exit("\n".join(found) or 0)
