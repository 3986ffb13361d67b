"""A label in an earlier format is brought up to date here, before anything else reads it."""

from typing import Any

FORMAT = 2  # Of a label, and so of the backup that lists them.

_RENAMED_IN_2 = {
    "title": "own_title",
    "terms": "rules_key",
    "content": "game_key",
    "moves": "checksums",
    "rolled": "has_dice",
    "telling": "distinctive",
    "perfect": "perfect_turns",
}


def upgraded(label: dict[str, Any], format: object) -> dict[str, Any]:
    if format not in (1, FORMAT):
        raise ValueError("It needs a newer Threes.")
    if format == 1 and label.get("result"):
        return label | {"result": _result_in_2(label["result"])}
    return label


def _result_in_2(old: dict[str, Any]) -> dict[str, Any] | None:
    """Format 1 kept scores as they were shown. A game of hands, not numbers, is scored again."""
    try:
        scores = [int(score) for score in old["scores"]]
        best = [turn and [turn[0], int(turn[1])] for turn in old["best"]]
    except ValueError:
        return None
    renamed = {_RENAMED_IN_2.get(name, name): value for name, value in old.items()}
    return renamed | {"scores": scores, "best_turns": best, "in_chips": False}
