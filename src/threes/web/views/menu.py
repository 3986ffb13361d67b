"""The games and their house rules, so that the page builds its forms without knowing any."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from pydantic import BaseModel, Field

from threes.bots.kinds import bots_for
from threes.catalogue import language, say, written
from threes.games import GAMES, THREES
from threes.games.base import MAX_SEATS, Rules
from threes.games.settings import Preset, Setting, Value
from threes.games.turns.reroll import Bonus
from threes.hosted.arrangement import HEAD_START
from threes.present.explain import explain, notice
from threes.present.faces import faces_of
from threes.present.felt import Face
from threes.present.labels import also_called, box_label, house_rule_labels
from threes.present.matches import match_words
from threes.present.scoring_table import ScoringTable
from threes.present.turns import drawing_for, turn_words
from threes.registry import all_games


class Offer(BaseModel):
    value: Value = Field(description="Null switches the setting off.")
    label: str
    help: str = ""


class FormField(BaseModel):
    name: str
    label: str
    help: str
    value: Value
    offers: list[Offer]
    limits: tuple[int, int] | None = Field(description="The range of a number.")
    step: int = Field(description="A number is a multiple of this.")
    rare: bool = Field(description="Whether menus fold it away.")
    unusual: bool = Field(description="Whether it is one of the house rules in force.")
    follows: bool = Field(description="Whether another setting gives its value, so it is not sent.")


class PresetOffer(BaseModel):
    label: str
    help: str
    settings: dict[str, Value]
    house_rules: list[str] = Field(description="The rulebook's, once it is chosen.")


class BotOffer(BaseModel):
    kind: str
    name: str
    face: str = Field(description="One emoji.")
    about: str


class Rulebook(BaseModel):
    """A game under some house rules."""

    title: str
    family: str
    dice: int
    explanation: list[str]
    scoring_table: ScoringTable | None
    notice: str | None
    form_notice: str | None = Field(description="The same, naming settings by their labels.")
    settings: list[FormField] = Field(description="Only those that apply, given the others.")
    rows: list[str] = Field(description="The scorecard's rows, if they are known in advance.")
    bots: list[BotOffer]
    row_labels: list[str] = Field(description="The same rows as a player reads them.")
    sheet_rows: list[str] = Field(description="The rows of a blank scorecard to print.")
    sheet_total: str | None = Field(description="What its last row counts.")
    sheet_note: str | None
    sheet_start: tuple[int, ...] = Field(description="Its first row by seat, with head starts.")
    house_rules: list[str] = Field(description="What differs from the defaults, but head starts.")
    presets: list[PresetOffer] = Field(description="The usual rules first.")
    head_start: FormField | None = Field(description="For each seat, if these rules allow them.")
    faces: tuple[int, ...] = Field(description="Of a die.")
    die: list[Face] = Field(description="The same faces, as they are drawn and entered.")
    by_totals: bool = Field(description="False where a turn makes a hand, which has no score.")
    bust_cry: str
    outright: int | None = Field(description="The score that wins a round at once.")
    bonus: Bonus | None = Field(description="Its boxes, the total they need, and its points.")


class Listing(BaseModel):
    name: str
    title: str
    also_called: str = Field(description="A sentence with its other names, if it has any.")
    summary: str
    dice: int
    relative: bool = Field(description="False for the two games called Threes.")
    own: bool = Field(description="Whether it is from a file or another package.")
    rules: Rulebook | None = Field(description="The usual ones, for a game that is built in.")


class Menu(BaseModel):
    games: list[Listing]
    address: str | None = Field(description="Where other devices on the network find the server.")


def menu(address: str | None) -> Menu:
    games = [
        Listing(
            name=g.name,
            title=g.title,
            also_called=also_called(g),
            summary=g.summary,
            dice=g.turn.dice,
            relative=g not in THREES,
            own=name not in GAMES,
            rules=rulebook(as_in_a_menu(g, {})) if name in GAMES else None,
        )
        for name, g in all_games().items()
    ]
    return Menu(games=games, address=address)


def as_in_a_menu(
    game: type[Rules], typed: Mapping[str, object], names: Sequence[str] = ()
) -> Rules:
    """The rules for a form half filled in: presets are added, and what cannot apply is let go."""
    chosen = {
        game.setting(name).name: game.setting(name).read(typed[name], names) for name in typed
    }
    settings = game.with_presets(chosen)
    starts = settings.get(HEAD_START)
    return game.of(len(starts) if isinstance(starts, tuple) else MAX_SEATS, settings)


def rulebook(rules: Rules, names: tuple[str, ...] = ()) -> Rulebook:
    return _rulebook(rules, names, language())


@lru_cache(256)  # Every change of seats sends it again.
def _rulebook(rules: Rules, names: tuple[str, ...], code: str) -> Rulebook:
    values, head_start = rules.values, rules.head_starts
    even = rules.of(rules.seats, {name: v for name, v in values.items() if name != HEAD_START})
    sheet_rows, sheet_total, sheet_note = match_words(rules.match).sheet()
    return Rulebook(
        title=rules.title,
        family=drawing_for(rules.turn).family,
        dice=rules.turn.dice,
        explanation=explain(rules, names),
        scoring_table=turn_words(rules.turn).scoring_table(),
        notice=notice(rules),
        form_notice=notice(rules, in_form=True),
        settings=[
            _field(setting, even)
            for setting in rules.settings().values()
            if setting.in_menu(values) and not setting.by_seat
        ],
        rows=list(rules.match.boxes),
        bots=[
            BotOffer(kind=bot.kind, name=bot.name, face=bot.face, about=bot.about)
            for bot in bots_for(rules)
        ],
        row_labels=[box_label(row) for row in rules.match.boxes],
        sheet_rows=sheet_rows,
        sheet_total=sheet_total,
        sheet_note=sheet_note,
        sheet_start=rules.start().scores if rules.match.head_start else (),
        house_rules=house_rule_labels(even),
        presets=_presets(type(rules)),
        head_start=_field(head_start, even) if head_start else None,
        faces=rules.turn.die.faces,
        die=faces_of(rules.turn),
        by_totals=rules.turn.has_points,
        bust_cry=turn_words(rules.turn).bust_cry,
        outright=rules.turn.outright,
        bonus=rules.match.bonus,
    )


def _presets(game: type[Rules]) -> list[PresetOffer]:
    return [
        PresetOffer(
            label=preset.label,
            help=preset.help,
            settings=dict(preset.values),
            house_rules=house_rule_labels(as_in_a_menu(game, preset.values)),
        )
        for preset in (Preset("usual", {}), *game.presets)
    ]


def _field(setting: Setting, rules: Rules) -> FormField:
    allowed = setting.open_to(rules.values)
    offers = [Offer(value=None, label=say("lobby-setting-off"))] if setting.default is None else []
    offers += [Offer(value=number, label=written(number)) for number in setting.offers]
    offers += [Offer(value=c.value, label=c.label, help=c.help) for c in setting.choices]
    return FormField(
        name=setting.name,
        label=setting.label,
        help=setting.help,
        value=rules.values.get(setting.name),
        offers=[offer for offer in offers if offer.value in (None, *allowed)],
        limits=setting.limits,
        step=setting.step,
        rare=setting.rare,
        unusual=setting.name in rules.house_rules,
        follows=setting.follows(rules.values),
    )
