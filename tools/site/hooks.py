"""MkDocs hooks, which let the same Markdown serve the site and the repository.

- A code block under a bold label, such as **C++**, becomes a tab with that name.
- A file outside docs/ that a page links to becomes a page under repository/.
- A link to build/lab/index.html leads to the site's own copy of the lab.
"""

import posixpath
import re
import textwrap
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parents[2]
COPIES = {
    "build/lab/index.html": "lab/index.html",
    "node_modules/iframe-worker/shim/index.js": "assets/iframe-worker.js",
    "tools/site/icon.svg": "assets/icon.svg",
    "tools/site/site.css": "assets/site.css",
}
OUTSIDE = "repository/"

BLOCK = r"^```.*\n(?:.*\n)*?```$"
TAB = re.compile(rf"^\*\*([^*\n]+)\*\*\n\n({BLOCK})", re.MULTILINE)
# Code is matched too, so that nothing in it is taken for a link.
CODE_OR_LINK = re.compile(rf"{BLOCK}|`[^`\n]+`|\]\((?!\w+:)([^)#\s]+)", re.MULTILINE)


def linked_path(page: str, link: str) -> str:
    """All paths here are from the repository's root, and a URI is within the site."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), link))


def uri_of(path: str) -> str:
    if path.startswith("docs/"):
        return path.removeprefix("docs/")
    return COPIES.get(path, f"{OUTSIDE}{path.removesuffix('.md')}.md")


def path_of(uri: str) -> str:
    return uri.removeprefix(OUTSIDE) if uri.startswith(OUTSIDE) else f"docs/{uri}"


def markdown_of(path: str) -> str:
    """A page as it is, and any other file or folder as a listing that search skips."""
    source = ROOT / path
    if not source.exists():
        raise PluginError(f"a page links to {path}, which does not exist")
    if source.suffix == ".md":
        return source.read_text("utf-8")
    if source.is_dir():
        text = "\n".join(sorted(entry.name for entry in source.iterdir()))
    else:
        text = source.read_text("utf-8").rstrip()
    heading = f"---\nsearch:\n  exclude: true\n---\n# {path}\n"
    return f"{heading}\n```{source.suffix[1:]}\n{text}\n```\n"


def on_files(files: Files, config: Any) -> Files:
    for path, uri in COPIES.items():
        files.append(File.generated(config, uri, abs_src_path=str(ROOT / path)))
    pages = list(files.documentation_pages())
    for page in pages:  # the list grows, since an added page has links of its own
        links: list[str] = CODE_OR_LINK.findall(page.content_string)
        for link in filter(None, links):
            path = linked_path(path_of(page.src_uri), link)
            uri = uri_of(path)
            if uri.startswith(OUTSIDE) and uri not in files.src_uris:
                pages.append(File.generated(config, uri, content=markdown_of(path)))
                files.append(pages[-1])
    return files


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    here = page.file.src_uri
    if here.startswith("reference/"):  # a search for a name finds its definition first
        page.meta["search"] = {"boost": 8 if here.endswith("members.md") else 4}

    def relinked(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        uri = uri_of(linked_path(path_of(here), match[1]))
        return "](" + posixpath.relpath(uri, posixpath.dirname(here) or ".")

    def as_tab(match: re.Match[str]) -> str:
        return f'=== "{match[1]}"\n\n{textwrap.indent(match[2], "    ")}'

    return TAB.sub(as_tab, CODE_OR_LINK.sub(relinked, markdown))
