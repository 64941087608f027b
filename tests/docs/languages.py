"""Runs the blocks of docs/ that are not C++, with what `make test-docs` has built.

The packages' own pages, and docs/godot.md, are run by the tests of those packages.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from pages import Block, read_pages
from samples import MAIN, WARNINGS, has, placed
from start import ROOT, follow

HERE = Path(__file__).resolve().parent
GODOT_PROJECT = """config_version=5
[debug]
gdscript/warnings/shadowed_variable=2
gdscript/warnings/shadowed_variable_base_class=2
gdscript/warnings/untyped_declaration=2
"""


def run(*command: object, cwd: Path = ROOT) -> str:
    """What it printed. Godot reports a script's error only there."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, timeout=600)
    output = done.stdout + done.stderr
    if done.returncode or "ERROR" in output:
        raise ValueError(f"{' '.join(words)}\n{output}")
    return output


def save(block: Block, folder: Path, suffix: str) -> Path:
    """Names the file after the page, and keeps the code on the same lines."""
    path = folder / f"{block.page.stem}-{block.line}{suffix}"
    path.write_text("\n" * (block.line - 1) + "\n".join([*block.lines, ""]), "utf-8")
    return path


def run_c(blocks: list[Block], folder: Path) -> None:
    include, library = ROOT / "bindings/c/include", ROOT / "build/shared/bindings/c"
    header = (include / "dampkit/dampkit.h").read_text("utf-8")
    lines = [f'#include "{HERE}/prelude.h"']
    for call in re.findall(r"dampkit_status (\w+)\(", header):
        checked = f"succeeded({call}(__VA_ARGS__), __FILE__, __LINE__)"
        lines.append(f"#define {call}(...) {checked}")
    parts = [block for block in blocks if not has(block, MAIN)]
    lines += ["int main(void) {", *(f"{{\n{placed(b, b.lines)}}}" for b in parts), "}"]
    wholes = [placed(block, block.lines) for block in blocks if has(block, MAIN)]
    for code in ["\n".join([*lines, ""]), *wholes]:
        (folder / "main.c").write_text(code, "utf-8")
        link = [f"-L{library}", f"-Wl,-rpath,{library}", "-ldampkit"]
        run("cc", "-std=c99", *WARNINGS, f"-I{include}", "main.c", *link, cwd=folder)
        run(folder / "a.out")


def run_csharp(blocks: list[Block], folder: Path) -> None:
    code = "".join(
        f"namespace Sample{number} {{\n{placed(block, block.lines)}}}\n"
        for number, block in enumerate(blocks)
    )
    (folder / "Samples.cs").write_text(f"using Dampkit; using UnityEngine;\n{code}")
    names = ("Dampkit.dll", "UnityEngine.dll")
    links = [f"-r:{shutil.copy(ROOT / 'build/unity' / name, folder)}" for name in names]
    # A whole script repeats the two usings, which is warning 105.
    sources = ["-nowarn:105", HERE / "Scene.cs", "Samples.cs"]
    run(ROOT / "scripts/csc", *links, "-out:Scene.exe", *sources, cwd=folder)
    run("mono", folder / "Scene.exe")


def run_gdscript(blocks: list[Block], folder: Path) -> None:
    project = follow(ROOT / "docs/start/godot.md", folder)
    (project / "project.godot").write_text(GODOT_PROJECT)
    (project / "samples").mkdir()
    for block in blocks:
        save(block, project / "samples", ".gd")
    shutil.copy(HERE / "scene.gd", project)
    homes = [f"XDG_{kind}_HOME={folder}" for kind in ("DATA", "CONFIG", "CACHE")]
    godot = ["env", *homes, ROOT / "scripts/godot", "--headless", "--path", project]
    run(*godot, "--import")
    run(*godot, "--script", "scene.gd", "--fixed-fps", 60, "--quit-after", 10)


def run_javascript(blocks: list[Block], _: Path) -> None:
    # The samples import the package, so they go where it is installed.
    with tempfile.TemporaryDirectory(dir=ROOT / "build/js/user") as inside:
        files = [HERE / "prelude.js", *(save(b, Path(inside), ".js") for b in blocks)]
        imports = "".join(f'await import("{file.as_uri()}");' for file in files)
        run("node", "--input-type=module", "--eval", imports)


def interpreted(program: str) -> Callable[[list[Block], Path], None]:
    """Each block has to print what the comment at the end of its last line says."""

    def run_each(blocks: list[Block], folder: Path) -> None:
        for block in blocks:
            output = run(program, save(block, folder, ".txt"))
            if output.strip() != re.split(r" (?:#|--) ", block.lines[-1])[-1]:
                raise ValueError(f"{block.page}:{block.line} printed {output}")

    return run_each


RUNNERS = {
    "c": run_c,
    "csharp": run_csharp,
    "gdscript": run_gdscript,
    "js": run_javascript,
    "lua": interpreted("luajit"),
    "python": interpreted(sys.executable),
}
# C++ has samples.py, and the others are commands, their output and data.
OTHERS = {"cpp", "cmake", "console", "csv", "json", "sh", "text"}


def main() -> None:
    docs = ROOT / "docs"
    pages = [page for page in read_pages(ROOT) if page.path.is_relative_to(docs)]
    pages = [page for page in pages if page.path != docs / "godot.md"]
    blocks = [block for page in pages for block in page.blocks]
    for block in blocks:
        if block.language not in OTHERS | RUNNERS.keys():
            sys.exit(f"{block.page}:{block.line}: nothing runs '{block.language}'")
    for language, runner in RUNNERS.items():
        own = [block for block in blocks if block.language == language]
        if not own:
            sys.exit(f"docs/ has no {language} block")
        with tempfile.TemporaryDirectory() as folder:
            runner(own, Path(folder))
        print(f"{len(own)} {language} blocks run")


if __name__ == "__main__":
    main()
