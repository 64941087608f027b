"""Writes the generated parts of docs/reference/. `make docs-generate` runs it.

A type's page has a list of its names, a table of its settings and a table of the
members that it shares, each between two comments such as <!-- settings --> and
<!-- end -->. Each setting and member is explained under a heading of its name, there
or in members.md. A member's heading is followed by a line with its other names.
"""

import re
from pathlib import Path

from names import (
    ROOT,
    Setting,
    Type,
    camel_case,
    csharp_classes,
    gdscript,
    in_gdscript,
    names_of_member,
    pascal_case,
    read_types,
)

FOLDER = ROOT / "docs/reference"
SHARED = FOLDER / "members.md"
HEADING = re.compile(r"^### (\w+)\n(?:\n<small>.*\n)?", re.MULTILINE)


def table(*rows: list[str]) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def names_line(kind: Type, member: str) -> str:
    names = names_of_member(kind, member).items()
    return f"<small>{' · '.join(f'{key} `{name}`' for key, name in names)}</small>"


def names_table(kind: Type) -> str:
    godot = f"Dampkit{kind.title}"
    rows = [
        ["C++", f"`dampkit::{kind.title}{'<T, Space>' if kind.spaces else ''}`"],
        ["C#", listed(csharp_classes(kind))],
        ["GDScript", f"`{godot}`" if gdscript(godot) else "The add-on has none."],
        ["JavaScript", f"`{kind.title}`"],
        ["C", f"`dampkit_{kind.name}_init`"],
    ]
    spaces = listed([space.title() for space in kind.spaces])
    spaces = " and ".join(spaces.rsplit(", ", 1))
    after = f"\nIts [spaces](spaces.md) are {spaces}.\n" if spaces else ""
    return table(["Language", "Name"], *rows) + after


def setting_row(kind: Type, setting: Setting) -> dict[str, str]:
    name = setting.name
    default = f"`{setting.default}`"
    if setting.default[0].isdigit():
        default = f"{float(setting.default):.3g} {setting.unit}".removesuffix(" units")
    godot = {"GDScript": f"`{name}`" if in_gdscript(kind, name) else "none"}
    return {
        "Setting": f"[`{name}`](#{name})",
        "Default": default.strip(),
        "Range": setting.range + ("; one for each axis" if setting.per_axis else ""),
        "C#": f"`{pascal_case(name)}`",
        **(godot if gdscript(f"Dampkit{kind.title}") else {}),
        "JavaScript": f"`{camel_case(name)}`",
    }


def settings_table(kind: Type) -> str:
    rows = [setting_row(kind, setting) for setting in kind.settings]
    return table(list(rows[0]), *(list(row.values()) for row in rows))


def shared_row(kind: Type, member: str, shared: str) -> list[str]:
    """The first sentence under its heading is the call, and then what it does."""
    first = rf"^### {member}\n\n(?:<small>.*\n\n)?(`.+?`) ([^.]+\.)"
    found = re.search(first, shared, re.MULTILINE)
    if not found:
        raise ValueError(f"the reference does not explain {kind.title}'s {member}")
    call, does = found[1], found[2].replace("\n", " ")
    link = f"[{call}]({SHARED.name}#{member})"
    return [link, f"{does[0].upper()}{does[1:]}<br>{names_line(kind, member)}"]


def with_names(text: str, kinds: list[Type]) -> str:
    def named(heading: re.Match[str]) -> str:
        kind = next((kind for kind in kinds if heading[1] in kind.calls), None)
        line = f"\n{names_line(kind, heading[1])}\n" if kind else ""
        return f"### {heading[1]}\n{line}"

    return HEADING.sub(named, text)


def with_part(text: str, name: str, part: str) -> str:
    region = rf"(<!-- {name} -->\n).*?(<!-- end -->)"
    text, count = re.subn(region, rf"\1\n{part}\n\2", text, flags=re.DOTALL)
    if count != 1:
        raise ValueError(f"{text.splitlines()[0]} needs one <!-- {name} -->")
    return text


def type_page(kind: Type, text: str, shared: str) -> str:
    explained = HEADING.findall(text)
    for setting in kind.settings:
        if setting.name not in explained:
            raise ValueError(
                f"the reference does not explain {kind.title}'s {setting.name}"
            )
    text = with_part(with_names(text, [kind]), "names", names_table(kind))
    if kind.settings:
        text = with_part(text, "settings", settings_table(kind))
    rows = [
        shared_row(kind, call, shared) for call in kind.calls if call not in explained
    ]
    if rows:
        text = with_part(text, "members", table(["Member", "What it does"], *rows))
    return text


def generate() -> dict[Path, str]:
    """Each page of the reference that has generated parts, as it should be."""
    kinds = read_types()
    pages = {SHARED: with_names(SHARED.read_text("utf-8"), kinds)}
    for kind in kinds:
        path = FOLDER / f"{kind.name.replace('_', '-')}.md"
        pages[path] = type_page(kind, path.read_text("utf-8"), pages[SHARED])
    return pages


if __name__ == "__main__":
    for page_path, page_text in generate().items():
        page_path.write_text(page_text, "utf-8")
