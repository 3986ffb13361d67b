"""The blank scorecard, on paper."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from threes.games import GAMES


def pages(phone, paper):
    return len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf(format=paper)))


def test_the_usual_sheets_fit_one_page(phone):
    ann = phone()
    for name, game in GAMES.items():
        for settings in ({}, *(preset.values for preset in game.presets)):
            ann.page.goto("about:blank")  # Or the last sheet could pass for this one.
            ann.go(f"print/{name}?{urlencode(settings)}").page.locator(".sheet table").wait_for()
            for paper in ("A4", "Letter"):
                assert pages(ann, paper) == 1, (name, settings, paper)


def test_farkles_fullest_table_is_on_its_one_page(phone):
    ours = {"more-alike": "double", "short-straight": 750, "head-start": "0,500"}
    ours |= {"hot-dice": "must", "three-farkles": 1000}
    ann = phone().go(f"print/farkle?{urlencode(ours)}")
    expect(ann.page.locator(".sheet .scoring-table .line")).to_have_count(16)
    for paper in ("A4", "Letter"):
        assert pages(ann, paper) == 1, paper
