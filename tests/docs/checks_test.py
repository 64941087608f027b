"""The checks of the pages must fail on a faulty page, and say where the fault is."""

import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from links import check_links
from samples import check_samples
from start import follow


class FaultyPage(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)

    def write(self, *lines: str) -> None:
        (self.root / "README.md").write_text("\n".join(lines))

    def sample_faults(self, *code: str) -> str:
        self.write("# Title", "```cpp", *code, "```")
        with mock.patch("samples.PRELUDE", "cstdio"):  # much quicker to compile
            return "".join(check_samples(self.root, [os.environ.get("CXX", "c++")]))

    def test_a_wrong_statement_is_reported_at_its_line(self) -> None:
        faults = self.sample_faults("#include <cstddef>", "int a = 1;", "a = missing;")
        self.assertRegex(faults, r"README.md:5:\d+: error: .*missing")

    def test_a_wrong_declaration_is_reported_at_its_line(self) -> None:
        faults = self.sample_faults("int one() {", "    return missing;", "}")
        self.assertRegex(faults, r"README.md:4:\d+: error: .*missing")

    def test_statements_are_run(self) -> None:
        faults = self.sample_faults("#include <cstdlib>", "std::exit(4);")
        self.assertIn("README.md:3: running\nexit status 4", faults)

    def test_a_program_is_run(self) -> None:
        faults = self.sample_faults("int main() { return 3; }")
        self.assertIn("README.md:3:\nexit status 3", faults)

    def test_a_program_for_cpp17_may_not_use_cpp20(self) -> None:
        program = "int main() { struct S { int a; } s{.a = 0}; return s.a; }"
        self.assertEqual(self.sample_faults(program), "")
        self.assertIn("README.md:4:", self.sample_faults("// C++17", program))

    def test_a_start_page_must_print_what_it_says(self) -> None:
        saved = ("Save this as `a.txt`:", "", "```text", "one", "```")
        self.write(*saved, "```sh", "cat a.txt", "```", "```text", "two", "```")
        with mock.patch("start.copy_repository", return_value=""):
            with self.assertRaisesRegex(ValueError, "README.md:10 .* printed:\none"):
                follow(self.root / "README.md", self.root)

    def test_a_missing_page_image_or_heading_is_reported(self) -> None:
        self.write(
            "# A `title`",
            "[a](#a-title) [b](README.md) [c](https://example.com) `[d](code)`",
            "[e](gone.md) ![f](gone.svg)",
            "[g](README.md#gone)",
        )
        faults = [fault.split("README.md:")[1] for fault in check_links(self.root)]
        gone = ["3: gone.md", "3: gone.svg", "4: README.md#gone"]
        self.assertEqual(faults, [f"{link} leads nowhere" for link in gone])


if __name__ == "__main__":
    unittest.main()
