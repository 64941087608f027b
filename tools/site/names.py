"""Reads the types from catalog/types.def, and their names from each language."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
C_HEADER = "bindings/c/include/dampkit/dampkit.h"
GODOT = "godot/addons/dampkit"


@dataclass
class Setting:
    name: str
    default: str
    unit: str
    range: str
    per_axis: bool


@dataclass
class Type:
    name: str  # as in C
    title: str  # as in C++
    spaces: list[str]
    calls: list[str]
    settings: list[Setting]


# The catalog lists only the types that have a space or settings.
FIXED_STEP = Type(
    "fixed_step", "FixedStep", [], "advance step alpha dropped".split(), []
)


@cache
def source(pattern: str) -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(ROOT.glob(pattern)))


def rows(macro: str) -> list[list[str]]:
    """The arguments of each row of the catalog that starts with that macro."""
    table = re.sub(r'"\s+"', "", source("catalog/types.def"))
    found = re.findall(rf"^{macro}\((.*(?:\n +.*)*)\)$", table, re.MULTILINE)
    argument = r'"(.*?)"|(\w+\(.*?\)|[^\s,]+)'
    return [["".join(pair) for pair in re.findall(argument, row)] for row in found]


def read_types() -> list[Type]:
    known = {row[0]: (row[1], row[5], row[4]) for row in rows("NUMBER")}
    known |= {row[0]: (row[1], "", "`true` or `false`") for row in rows("FLAG")}

    def setting(text: str) -> Setting:
        width, name, *own = re.findall(r"[\w.]+", text)
        default, unit, span = known[name]
        return Setting(name, own[0] if own else default, unit, span, width == "AXES")

    types = [
        Type(name, title, spaces.split(), calls.split(), list(map(setting, fields)))
        for name, title, spaces, calls, _, *fields in rows("TYPE")
    ]
    return [*types, FIXED_STEP]


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def camel_case(name: str) -> str:
    return name[0] + pascal_case(name)[1:]


@cache
def gdscript(title: str) -> str:
    """The source of a class of the Godot add-on and of its bases, or nothing."""
    for path in sorted((ROOT / GODOT).rglob("*.gd")):
        text = path.read_text("utf-8")
        if re.search(rf"^class_name {title}\b", text, re.MULTILINE):
            base = re.findall(r"\bextends (\w+)", text)
            return text + (gdscript(base[0]) if base else "")
    return ""


def in_gdscript(kind: Type, name: str) -> bool:
    declared = rf"^(@\w+\S* )*(func|var) {name}\b"
    return bool(re.search(declared, gdscript(f"Dampkit{kind.title}"), re.MULTILINE))


def csharp_classes(kind: Type) -> list[str]:
    declared = rf"public sealed class ({kind.title}\w*)"
    return re.findall(declared, source("unity/Runtime/*.cs"))


def names_of_member(kind: Type, member: str) -> dict[str, str]:
    """Its name in each language besides C++. One that lacks it is left out."""
    names = {"C#": pascal_case(member)}
    if in_gdscript(kind, member):
        names["GDScript"] = member
    names["JavaScript"] = camel_case(member)
    candidates = (f"dampkit_{kind.name}_{member}", f"dampkit_{member}")
    names["C"] = next(name for name in candidates if f" {name}(" in source(C_HEADER))
    return names
