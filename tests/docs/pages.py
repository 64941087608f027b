"""Finds the project's Markdown pages, and parts their prose from their code."""

import re
from dataclasses import dataclass, field
from pathlib import Path

FENCE = re.compile(r"\s*(`{3,})\s*(\S*)")


@dataclass
class Block:
    page: Path
    line: int  # of the first line of code
    language: str
    lines: list[str] = field(default_factory=list)


@dataclass
class Page:
    path: Path
    prose: str  # with empty lines in place of code, so that line numbers hold
    blocks: list[Block]


def read_page(path: Path) -> Page:
    prose: list[str] = []
    blocks: list[Block] = []
    opening = ""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        fence = FENCE.match(line)
        prose.append("" if opening or fence else line)
        if fence and not opening:
            opening = fence[1]
            blocks.append(Block(path, number + 1, fence[2].lower()))
        elif opening and line.strip().startswith(opening):
            opening = ""
        elif opening:
            blocks[-1].lines.append(line)
    if opening:
        raise ValueError(f"{path}:{blocks[-1].line - 1}: the block is never closed")
    return Page(path, "\n".join(prose), blocks)


def read_pages(root: Path) -> list[Page]:
    patterns = ("README.md", "docs/**/*.md", "examples/*.md", "bindings/js/README.md")
    package = ("unity/*.md", "unity/Documentation~/*.md")
    paths = sorted(
        path for pattern in patterns + package for path in root.glob(pattern)
    )
    if not paths:
        raise ValueError(f"{root} has no pages")
    return [read_page(path) for path in paths]
