"""The part of the catalogue that the web page reads for itself."""

import json
from html import escape
from string import Template

from threes import catalogue
from threes.catalogue import ENGLISH, say


def index(template: str) -> str:
    """`index.html`, with the few words that must show even where the page's code cannot run."""
    return Template(template).substitute(
        language=catalogue.language(),
        name=escape(say("page-name")),
        needs_javascript=escape(say("page-needs-javascript")),
        too_old=escape(say("page-too-old")),
    )


def modules() -> dict[str, str]:
    """By where the page asks for them: the list of languages, and each one's words."""
    names = json.dumps(catalogue.language_names())
    words = {f"languages/{code}/page.js": _words(code) for code in catalogue.languages()}
    return {"js/languages.js": f"export const LANGUAGES = {names};\n", **words}


def _words(code: str) -> str:
    """A module has the language's `common.ftl` and `page*.ftl`, and the English to fall back on."""
    files = (catalogue.FOLDERS[0] / ENGLISH).glob("page*.ftl")
    areas = ["common", *sorted(path.stem for path in files)]
    texts = {
        each: "\n".join(catalogue.source(each, area) for area in areas) for each in (code, ENGLISH)
    }
    return f"export const CATALOGUE = {json.dumps(texts, ensure_ascii=False)};\n"
