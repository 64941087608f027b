"""The reference is current, and lacks no public name of any language."""

import re
import unittest
from dataclasses import replace

from names import C_HEADER, GODOT, read_types, source
from reference import FOLDER, SHARED, generate, type_page


def found(pattern: str, text: str) -> set[str]:
    return set(re.findall(pattern, text, re.MULTILINE))


def in_code(*patterns: str) -> set[str]:
    """The words that the reference and these pages write as code."""
    pages = "\n".join(source(pattern) for pattern in ("docs/reference/*.md", *patterns))
    return found(r"\w+", " ".join(re.findall(r"```[^`]+```|`[^`\n]+`", pages)))


def without(pattern: str, text: str) -> str:
    return re.sub(pattern, "", text, flags=re.MULTILINE | re.DOTALL)


def cpp_names() -> set[str]:
    text = source("include/dampkit/*.hpp")
    text = without(r"^namespace detail \{.*?// namespace detail$", text)
    text = without(r"^(private|protected):.*?^(public:|\};)", text)
    text = without(r"//.*?$|\[\[\w+\]\] ", text)
    # A statement is indented further than a declaration, or starts with a keyword.
    function = r"^(?:    )?(?!return|using|if|for|const )\w[\w:<>&* ]* (\w+)\("
    return found(function, text) | found(r"^(?:class|struct) (\w+)", text)


def c_names() -> set[str]:
    calls = found(r"^DAMPKIT_API .*? (dampkit_\w+)\(", source(C_HEADER))
    # docs/c.md explains the twins for floats, and the calls that each type has.
    calls = {call for call in calls if call[:-1] not in calls}
    return {re.sub(r"\w+_(defaults|[gs]et_settings)", r"\1", call) for call in calls}


def csharp_names() -> set[str]:
    text = without(r"^ *struct .*?^        \}", source("unity/Runtime/*.cs"))
    return found(r"\bpublic [\w<>, ]*? ([A-Z]\w*)(?:<[\w, ]+>)?(?: ?[(;=:{]|$)", text)


def javascript_names() -> set[str]:
    files = ("members", "smoothers", "network", "ticks", "timings", "lite")
    text = "\n".join(source(f"bindings/js/src/{file}.ts") for file in files)
    members = found(
        r"^    (?:get |override )?(?!constructor)(\w+)(?:<.*>)?\(.*\{$", text
    )
    return members | found(r"^export (?:function|const|class) (\w+)", text)


class Reference(unittest.TestCase):
    def test_the_generated_parts_are_current(self) -> None:
        for path, text in generate().items():
            self.assertEqual(path.read_text("utf-8"), text, "run `make docs-generate`")

    def test_a_call_or_a_setting_that_no_page_explains_is_noticed(self) -> None:
        damper = read_types()[0]
        page, shared = (FOLDER / "damper.md").read_text("utf-8"), SHARED.read_text(
            "utf-8"
        )
        with self.assertRaisesRegex(ValueError, "Damper's slide"):
            type_page(replace(damper, calls=["slide"]), page, shared)
        wobble = replace(damper.settings[0], name="wobble")
        with self.assertRaisesRegex(ValueError, "Damper's wobble"):
            type_page(replace(damper, settings=[wobble]), page, shared)

    def assert_covers(self, names: set[str], sample: str, *pages: str) -> None:
        self.assertIn(sample, names)
        self.assertEqual(names - in_code(*pages), set())

    def test_it_has_every_name_of_the_cpp(self) -> None:
        # Users never write the first, and docs/cpp.md gives the rule for the second.
        hidden = {"BasicSmoother", "InertialSmoother", "operator"}
        settings = {f"{kind.title}Settings" for kind in read_types()}
        names = cpp_names() - hidden - settings
        self.assert_covers(names, "set_brake", "docs/cpp.md", "docs/determinism.md")

    def test_it_has_every_call_of_the_c(self) -> None:
        self.assert_covers(c_names(), "dampkit_follow_oriented", "docs/c.md")

    def test_it_has_every_name_of_the_csharp(self) -> None:
        self.assert_covers(csharp_names(), "UseBounds", "unity/Documentation~/*.md")

    def test_it_has_every_name_of_the_javascript(self) -> None:
        self.assert_covers(javascript_names(), "copyFrom", "bindings/js/README.md")

    def test_it_has_every_name_of_the_gdscript(self) -> None:
        names = found(
            r"^(?:class_name|func|var) ([A-Za-z]\w*)", source(f"{GODOT}/*.gd")
        )
        self.assert_covers(names, "DampkitSpring", "docs/godot.md")

    def test_each_name_that_it_derives_by_rule_exists(self) -> None:
        pages = source("docs/reference/*.md")
        self.assertLessEqual(found(r"C# `(\w+)` ·", pages), csharp_names())
        self.assertLessEqual(found(r"· JavaScript `(\w+)`", pages), javascript_names())


if __name__ == "__main__":
    unittest.main()
