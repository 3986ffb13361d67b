"""Each translation has the English messages and no others, and says what they say."""

import re
from functools import cache
from typing import NamedTuple

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from threes import catalogue

FOLDER = catalogue.FOLDERS[0]
TRANSLATIONS = [code for code in catalogue.languages() if code != catalogue.ENGLISH]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
GRAMMAR = {"article"}  # A fact that only English needs.
TYPED = r"(?<!\w)'[a-z][^'\0]*'(?!\w)|--[a-z-]+|THREES_[A-Z]+|\bthrees (?!of)[a-z]+"
FIGURE = r"\d+(?:[,.\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]\d{3})*"


class Said(NamedTuple):
    text: str
    shown: set  # Facts that stand in the sentence,
    known: set  # and with them those that it selects by, or that its comment offers.
    cases: set  # Each fact that is selected by, with each value that is not a number's.


class Reading(Visitor):
    """A message is read with those that it refers to."""

    def __init__(self, patterns):
        self.patterns, self.texts = patterns, []
        self.shown, self.selectors, self.cases = set(), set(), set()

    def visit_TextElement(self, node):
        self.texts.append(node.value)

    def visit_VariableReference(self, node):
        self.shown.add(node.id.name)

    def visit_MessageReference(self, node):
        self.visit(
            self.patterns[node.id.name + (f".{node.attribute.name}" if node.attribute else "")]
        )

    def visit_FunctionReference(self, node):
        assert node.id.name in ("WORD", "LOWER", "NUMBER")
        self.generic_visit(node)

    def visit_SelectExpression(self, node):
        self.selectors.add(fact := node.selector.id.name)
        names = {each.key.name for each in node.variants if isinstance(each.key, ftl.Identifier)}
        self.cases |= {(fact, name) for name in names - PLURALS if fact not in GRAMMAR}
        self.visit(node.variants)


def messages_in(path):
    """By key, and by `key.attribute`."""
    patterns, offered = {}, {}
    for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body:
        assert not isinstance(entry, ftl.Junk), f"{path.name}: {entry.content}"
        if isinstance(entry, ftl.Message):
            key = entry.id.name
            assert key not in offered, f"{key} is there twice"
            offered[key] = set(
                re.findall(r"\$([\w-]+)", entry.comment.content if entry.comment else "")
            )
            patterns |= {key: entry.value} if entry.value else {}
            patterns |= {f"{key}.{each.id.name}": each.value for each in entry.attributes}
    found = {}
    for key, pattern in patterns.items():
        (reading := Reading(patterns)).visit(pattern)
        known = reading.shown | reading.selectors | offered[key.partition(".")[0]]
        found[key] = Said("\0".join(reading.texts), reading.shown, known, reading.cases)
    return found


@cache
def messages(code):
    paths = sorted((FOLDER / code).glob("*.ftl"))
    return {(path.stem, key): said for path in paths for key, said in messages_in(path).items()}


def figures(text):
    return {re.sub(r"\D", "", figure) for figure in re.findall(FIGURE, text)}


def mismatches(english, translated):
    differences = {
        "leaves out the facts": english.shown - translated.shown,
        "is not given the facts": translated.known - english.known,
        "differs in the cases": english.cases ^ translated.cases,
        "changes what is typed": {
            w for w in re.findall(TYPED, english.text) if w not in translated.text
        },
        "leaves out the figures": figures(english.text) - figures(translated.text),
    }
    return [f"{how} {sorted(which)}" for how, which in differences.items() if which]


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_message_is_missing_or_unused(code):
    assert sorted(messages(code).keys() ^ messages("en").keys()) == []
    assert (FOLDER / code / "glossary.md").exists()


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_message_is_mismatched(code):
    faults = [
        f"{key} {fault}"
        for (area, key), said in messages(code).items()
        if (area, key) in messages("en")
        for fault in mismatches(messages("en")[area, key], said)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("translated", "fault"),
    [
        ("{ $real ->\n [yes] 'bank' 1.000\n *[no] x\n }", "leaves out the facts ['name']"),
        (
            "{ $real ->\n [yes] 'bank' 1.000\n *[no] { $name }{ $x }\n }",
            "is not given the facts ['x']",
        ),
        ("{ $real ->\n [ja] 'bank' 1.000\n *[no] { $name }\n }", "differs in the cases"),
        ("{ $real ->\n [yes] 'sichern' 1.000\n *[no] { $name }\n }", "changes what is typed"),
        ("{ $real ->\n [yes] 'bank' 100\n *[no] { $name }\n }", "leaves out the figures ['1000']"),
    ],
)
def test_each_kind_of_mismatch_is_found(translated, fault, tmp_path):
    def said(pattern):
        (path := tmp_path / "a.ftl").write_text(f"a-b = {pattern}\n", encoding="utf-8")
        return messages_in(path)["a-b"]

    english = said("{ $real ->\n [yes] Type 'bank' at 1,000\n *[no] { $name }\n }")
    (found,) = mismatches(english, said(translated))
    assert found.startswith(fault)
