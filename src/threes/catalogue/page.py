"""The part of the catalogue that the web page reads for itself."""

import json

from threes import catalogue

MODULE = "js/catalogue.js"  # Where the page asks for it.


def module() -> str:
    """A JavaScript module of each language's `common.ftl` and `page*.ftl`, by the language's code.

    Being a module, it comes with the page's code, so no screen has to wait for its words.
    """
    files = [path for folder in catalogue.FOLDERS for path in folder.glob("*/*.ftl")]
    areas = ["common", *sorted({path.stem for path in files if path.stem.startswith("page")})]
    texts = {
        code: "\n".join(catalogue.source(code, area) for area in areas)
        for code in sorted({path.parent.name for path in files})
    }
    return f"export const CATALOGUE = {json.dumps(texts)};\n"
