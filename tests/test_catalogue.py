"""The catalogue and the code agree: no key is missing or unused, and every fact is given."""

import ast
import pickle
import re
from functools import cache

from fluent.syntax import ast as ftl
from fluent.syntax import parse

from tests.support import ROOT
from threes import catalogue
from threes.catalogue import Listed, Message, say, speaking
from threes.errors import IllegalMove

SOURCE = ROOT / "src" / "threes"
FILES = sorted((SOURCE / "catalogue" / "en").glob("*.ftl"))


def patterns(path):
    """By key, and by `key.attribute`."""
    found = {}
    for entry in parse(path.read_text(encoding="utf-8")).body:
        assert not isinstance(entry, ftl.Junk), f"{path.name}: {entry.content}"
        if isinstance(entry, ftl.Message):
            key = entry.id.name
            assert key not in found, f"{key} is there twice"
            assert key.startswith(f"{path.stem}-"), f"{key} is in the wrong file"
            found |= {key: entry.value} if entry.value else {}
            found |= {f"{key}.{each.id.name}": each.value for each in entry.attributes}
    return found


def facts_in(pattern):
    found = set()

    def note(node):
        if node["type"] == "VariableReference":
            found.add(node["id"]["name"])
        return node

    pattern.to_json(note)
    return found


@cache
def english():
    return {key: pattern for path in FILES for key, pattern in patterns(path).items()}


@cache
def python_nodes():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py"))
    return [node for each in trees for node in ast.walk(each)]


@cache
def javascript():
    paths = (path for path in SOURCE.rglob("*.js") if "vendor" not in path.parts)
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def test_every_key_that_is_asked_for_is_there_and_gets_its_facts():
    faults = [
        key
        for key in re.findall(r'\bsay\(\s*"([a-z]+-[^" ]+)"', javascript())
        if key not in english() or not key.startswith(("page", "common"))  # The page has no others.
    ]
    for call in python_nodes():
        match call:
            case ast.Call(ast.Name("say" | "Message"), [ast.Constant(str(key))], keywords) if (
                re.fullmatch(r"[a-z]+-[a-z0-9.-]+", key)
            ):
                given = {keyword.arg for keyword in keywords}
                if key not in english():
                    faults.append(key)
                elif None not in given and (lacking := facts_in(english()[key]) - given):
                    faults.append(f"{key} lacks {lacking}")
    assert not faults


def test_every_key_is_used():
    """A key may be put together, as in f"setting-{name}", so long as it begins with its area."""
    whole = set(re.findall(r'"([a-z]+-[a-z0-9.-]+)"', javascript()))
    for path in FILES:  # One message may be part of another.
        whole |= set(re.findall(r"\{ ([a-z]+-[a-z0-9.-]+) \}", path.read_text(encoding="utf-8")))
    shapes = [re.split(r"\$\{[^}]*\}", s) for s in re.findall(r"`([a-z]+-[^`]*)`", javascript())]
    for node in python_nodes():
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            whole.add(node.value)
        elif isinstance(node, ast.JoinedStr):
            text = "".join(p.value if isinstance(p, ast.Constant) else "\0" for p in node.values)
            shapes += [text.split("\0")] if re.match(r"[a-z]+-", text) else []
    made = re.compile("|".join("[a-z0-9.-]+".join(map(re.escape, shape)) for shape in shapes))
    unused = [
        key
        for key in english()
        if not any(each in whole or made.fullmatch(each) for each in (key, key.partition(".")[0]))
    ]
    assert not unused


def test_a_message_is_worded_for_its_reader_and_falls_back_to_english(tmp_path, monkeypatch):
    (tmp_path / "is").mkdir()
    (tmp_path / "is" / "common.ftl").write_text("common-range = { $least } til { $most }")
    monkeypatch.setattr(catalogue, "FOLDERS", [*catalogue.FOLDERS, tmp_path])
    error = pickle.loads(pickle.dumps(IllegalMove(Message("common-range", least=1, most=2000))))
    assert str(error) == "1 to 2,000"
    assert str(Listed("ABC")) == "A, B and C"
    with speaking("is"):
        assert str(error) == "1 til 2.000"
        assert str(Listed("ABC")) == "A, B og C"
        assert say("common-did-you-mean", word="{ $x }") == "Did you mean '{ $x }'?"
