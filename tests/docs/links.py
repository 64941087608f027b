"""Usage: links.py ROOT. Checks that relative links and images lead somewhere."""

import re
import sys
from pathlib import Path
from urllib.parse import unquote

from pages import read_page, read_pages

LINK = re.compile(r'(?:\]\(|\b(?:src|href)="|^\[[^\]]+\]: +)([^\s)"]+)', re.MULTILINE)


def anchors(path: Path) -> set[str]:
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ +(.*)", read_page(path).prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}


def leads_somewhere(page: Path, link: str) -> bool:
    name, _, anchor = unquote(link).partition("#")
    if name.endswith("build/lab/index.html"):
        return True  # site.test.js opens these
    target = page.parent / name if name else page
    if not target.exists():
        return False
    return not anchor or target.suffix != ".md" or anchor in anchors(target)


def check_links(root: Path) -> list[str]:
    faults = []
    for page in read_pages(root):
        prose = re.sub(r"`[^`\n]*`", "code", page.prose)
        for link in LINK.finditer(prose):
            if re.match(r"\w+:", link[1]) or leads_somewhere(page.path, link[1]):
                continue
            line = prose.count("\n", 0, link.start()) + 1
            faults.append(f"{page.path}:{line}: {link[1]} leads nowhere")
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(check_links(Path(sys.argv[1]))) or 0)
