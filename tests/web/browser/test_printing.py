"""The blank scorecard, on paper."""

import re
from urllib.parse import urlencode

from threes.games import GAMES


def test_the_usual_sheets_fit_one_page(phone):
    ann = phone()
    for name, game in GAMES.items():
        for settings in ({}, *(preset.values for preset in game.presets)):
            ann.page.goto("about:blank")  # Or the last sheet could pass for this one.
            ann.go(f"print/{name}?{urlencode(settings)}").page.locator(".sheet table").wait_for()
            for paper in ("A4", "Letter"):
                pages = re.findall(rb"/Type\s*/Page\b", ann.page.pdf(format=paper))
                assert len(pages) == 1, (name, settings, paper)
