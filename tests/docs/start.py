"""Usage: start.py NAME... Follows those pages of docs/start/ from an empty folder.

A block that comes after "as `FILE`:" is saved, an sh block is run, and a text block is
what the last command has to print at its end.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from pages import read_page

ROOT = Path(__file__).resolve().parents[2]


def copy_repository(scratch: Path) -> str:
    """The URL of a new repository that holds the working tree, committed or not."""
    repository = scratch / "dampkit.git"
    subprocess.run(
        ["git", "init", "-q", "--bare", "-b", "main", repository], check=True
    )
    git = ["git", f"--git-dir={repository}", "--work-tree=."]
    git += ["-c", "user.name=test", "-c", "user.email=test@dampkit.test"]
    for words in (["add", "--all"], ["commit", "-q", "--no-gpg-sign", "-m", "Test"]):
        subprocess.run(git + words, cwd=ROOT, check=True)
    return repository.as_uri()


def follow(path: Path, scratch: Path) -> Path:
    """Returns the folder in which it followed the page."""
    url = copy_repository(scratch)
    folder = scratch / "game"
    folder.mkdir()
    page = read_page(path)
    output = ""
    for block in page.blocks:
        code = "\n".join([*block.lines, ""]).replace("<repository URL>", url)
        before = page.prose.split("\n")[block.line - 4]
        if name := re.search(r"as `(\S+)`:$", before):
            (folder / name[1]).write_text(code, "utf-8")
        elif block.language == "sh":
            env = os.environ | {"npm_config_prefer_offline": "true"}
            shell = ["sh", "-ec", code]
            output = subprocess.check_output(shell, cwd=folder, env=env, text=True)
        elif block.language != "text" or not output.endswith(code):
            raise ValueError(f"{path}:{block.line} is not what was printed:\n{output}")
    return folder


if __name__ == "__main__":
    for language in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as temporary:
            follow(ROOT / f"docs/start/{language}.md", Path(temporary))
        print(f"docs/start/{language}.md does what it says")
