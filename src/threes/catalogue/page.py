"""The part of the catalogue that the web page reads for itself."""

import json
from html import escape
from string import Template

from threes import catalogue
from threes.catalogue import say

MODULE = "js/catalogue.js"  # Where the page asks for it.


def index(template: str) -> str:
    """`index.html`, with the few words that must show even where the page's code cannot run."""
    return Template(template).substitute(
        language=catalogue.language(),
        name=escape(say("page-name")),
        needs_javascript=escape(say("page-needs-javascript")),
        too_old=escape(say("page-too-old")),
    )


def module() -> str:
    """A JavaScript module of each language's `common.ftl` and `page*.ftl`, by the language's code.

    Being a module, it comes with the page's code, so no screen has to wait for its words.
    """
    files = [path for folder in catalogue.FOLDERS for path in folder.glob("*/*.ftl")]
    areas = ["common", *sorted({path.stem for path in files if path.stem.startswith("page")})]
    texts = {
        code: "\n".join(catalogue.source(code, area) for area in areas)
        for code in catalogue.languages()
    }
    return f"export const CATALOGUE = {json.dumps(texts)};\n"
