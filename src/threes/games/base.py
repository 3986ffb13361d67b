"""A game is a turn and a match. Its rules are those under some settings; a state is a position."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from inspect import getattr_static
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from threes.catalogue import Listed, Message, Sentences, did_you_mean
from threes.display import Displayed
from threes.errors import IllegalMove, SettingError
from threes.escaping import printable, quoted
from threes.games.description import Description
from threes.games.die import Faces
from threes.games.events import Box, Dice, Event, Keep, Move, Roll, Score
from threes.games.matches.base import AnyMatch, Match, Standing
from threes.games.outcome import TurnEnd
from threes.games.settings import (
    Preset,
    Setting,
    Value,
    Values,
    setting_name,
    settings_of,
    whole_number,
)
from threes.games.turns.base import AnyTurn, Hand, KnownTurn, Turn
from threes.games.turns.own import OwnTurn
from threes.games.turns.roll_or_bank import RollOrBank
from threes.games.wording import InCatalogue, Translated, bring

MAX_SEATS = 12
GAME_NAME = re.compile(r"(?=.{1,30}$)[a-z][a-z0-9]*(-[a-z0-9]+)*")

Part = TypeVar("Part", AnyTurn, AnyMatch)
E = TypeVar("E", bound=Event | Move)


class Rules:
    """Each game is a subclass that gives its name, its turn and its match.

    An instance, made by `of`, is that game under some house rules for a number of seats.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]  # Enough for a newcomer to tell whether it is the game they know.
    about: ClassVar[str | None] = None  # How the dice score, if the summary is not enough.
    # By language, for those three as they are written, and for the names of moves and boxes.
    translations: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    changes: ClassVar[Mapping[str, Mapping[str, Any]]] = {}  # To the settings' descriptions.
    presets: ClassVar[tuple[Preset, ...]] = ()
    # The match that is played instead, once the first of its own settings is switched on.
    other_match: ClassVar[AnyMatch | None] = None
    # How large an error `easy` and `medium` can mistake for the best move. Tuned so that they win
    # 30% and 43% against `optimal` under the default rules: `python -m benchmarks.calibrate`.
    noise: ClassVar[tuple[float, float] | None] = None

    turn: AnyTurn
    match: AnyMatch
    seats: int
    _hash: int  # Every hash of a position asks for it.

    def __init_subclass__(cls) -> None:
        bring(cls.translations)
        for part in ("title", "summary", "about") if cls.translations else ():
            if isinstance(written := getattr_static(cls, part, None), str):
                setattr(cls, part, Translated(written))

    def __init__(self, match: AnyMatch) -> None:
        vars(self).update(match=match, _hash=hash(match))
        vars(self).update((name.replace("-", "_"), None) for name in self.settings())
        for part in (match.turn, match):  # A setting, as in `rules.target`, is one of theirs.
            vars(self).update({field.name: getattr(part, field.name) for field in fields(part)})

    @classmethod
    @lru_cache(64)
    def settings(cls) -> dict[str, Setting]:
        """The match's and then the turn's, with the rare ones last."""
        turn = cls.known_turn()
        found = {**cls._settings_of_matches(turn), **settings_of(turn)}
        for name, setting in found.items():
            found[name] = setting = replace(setting, **cls.changes.get(name, {}))
            setting.read(setting.default)
        return dict(sorted(found.items(), key=lambda entry: entry[1].rare))

    @classmethod
    def _settings_of_matches(cls, turn: AnyTurn) -> dict[str, Setting]:
        """What only the usual match has is put away while the other is played."""
        usual = cls.match.settings(turn)
        if not cls.other_match:
            return usual
        others = cls.other_match.settings(turn)
        switch = next(iter(others))
        only_usual = {n: replace(s, unless=switch) for n, s in usual.items() if n not in others}
        return only_usual | others

    @classmethod
    def _match_under(cls, given: Mapping[str, object]) -> AnyMatch:
        switches = {setting.unless for setting in cls.settings().values() if setting.unless}
        for name, value in given.items():
            if setting_name(name) in switches and cls.setting(name).read(value) is not None:
                return cls.other_match or cls.match
        return cls.match

    @classmethod
    @lru_cache(64)
    def known_turn(cls) -> AnyTurn:
        """The game's turn, checked, and with its settings at their defaults."""
        cls._check_parts()
        turn: Turn[Any] = cls.turn
        if not type(turn).__module__.startswith("threes.games."):  # From now on it is known.
            cls.turn = OwnTurn.of(turn.checked() if isinstance(turn, KnownTurn) else turn)
        return cls.turn if isinstance(cls.turn, OwnTurn) else cls.turn.checked()

    @classmethod
    def _check_parts(cls) -> None:
        wanted = {"name": str, "title": str, "summary": str, "turn": Turn, "match": Match}
        for part, kind in wanted.items():
            if not isinstance(getattr_static(cls, part, None), (kind, InCatalogue, Translated)):
                examples = {"turn": "RollOrBank(2, worth) or MyTurn()", "match": "Race(100)"}
                example = examples.get(part, "'...'")
                raise SettingError(f"{cls.__name__} needs a {part}, as in {part} = {example}.")
        if not GAME_NAME.fullmatch(cls.name):
            raise SettingError(f"A game is named as in 'big-pig', not {quoted(cls.name)}.")
        if added := {"start", "to_roll", "step", "moves"} & set(vars(cls)):
            raise SettingError(f"A game's rules are its turn and match, so {min(added)} cannot be.")

    @classmethod
    def of(
        cls, seats: int = 2, given: Mapping[str, object] | None = None, names: Sequence[str] = ()
    ) -> Self:
        """The rules for these settings, each checked alone and against the others.

        `names` are the players', for a setting that is given by name.
        """
        if (count := whole_number(seats)) is None or not 1 <= count <= MAX_SEATS:
            raise SettingError(
                Message("refusal-seats", most=MAX_SEATS, given=str(seats)), "players"
            )
        chosen = {
            (setting := cls.setting(name)).name: setting.for_seats(
                setting.read(value, names), count
            )
            for name, value in (given or {}).items()
        }
        values = cls.filled(chosen)
        for name, value in chosen.items():
            if value is not None and not (setting := cls.setting(name)).applies(values):
                if setting.is_put_away(values):
                    fault = Message("refusal-not-with", name=name, other=setting.unless)
                    raise SettingError(fault, name)
                what = f"{name} = {value}" if setting.needs and setting.needs.always else name
                raise SettingError(
                    Message(
                        "refusal-needs", name=what, needs=setting.needs and setting.needs.words
                    ),
                    name,
                )
        turn = _under(cls.known_turn(), values)
        match = replace(_under(cls._match_under(values), values), turn=turn, seats=count)
        match.check()
        return cls(match)

    @classmethod
    def setting(cls, typed: str) -> Setting:
        known, name = cls.settings(), setting_name(typed)
        if name not in known:
            fault = Message("refusal-no-setting", game=cls.name, name=quoted(typed))
            every = Message("refusal-settings-are", names=Listed(known))
            raise SettingError(Sentences(fault, did_you_mean(name, known) or every), name)
        return known[name]

    @classmethod
    def filled(cls, chosen: Values) -> dict[str, Value]:
        """Every setting's value: as chosen, or else its default."""
        return {
            name: chosen.get(name, setting.default_under(chosen))
            for name, setting in cls.settings().items()
        }

    @classmethod
    def applicable(cls, chosen: Values) -> dict[str, Value]:
        """The choices without those that the others have switched off, as a menu needs them."""
        kept = dict(chosen)
        # A setting that is itself switched off puts no other away, so those are asked last.
        for name, setting in sorted(cls.settings().items(), key=lambda it: bool(it[1].unless)):
            if not setting.applies(cls.filled(kept)):
                kept.pop(name, None)
        return kept

    @classmethod
    def with_presets(cls, chosen: Values) -> dict[str, Value]:
        """A menu's usual rules may differ from a command's, as five rounds do from one."""
        presets = {
            name: setting.preset
            for name, setting in cls.settings().items()
            if setting.preset is not None and setting.default_under(chosen) == setting.default
        }
        return cls.applicable({**presets, **chosen})

    @classmethod
    def position(cls, settings: Mapping[str, object], parts: Description) -> "State":
        """The position that is described. What cannot arise is refused."""
        match = cls._match_under(settings)
        own, known = cls.settings(), (*match.parts, *cls.turn.parts)
        for part in (*parts.given, *map(setting_name, settings)):
            if part not in known and part not in own:
                facts = {"game": cls.name, "part": printable(part), "parts": Listed(known)}
                fault = Message("refusal-no-part", **facts)
                raise SettingError(Sentences(fault, did_you_mean(part, own)))
        return cls.of(match.seats_in(parts), settings).described(parts)

    def described(self, parts: Description) -> "State":
        """The position under these rules, whose seats the parts must agree with."""
        try:
            standing = self.match.described(parts)
            hand = self.turn.described(self.match.deal(standing), parts)
            if parts.kept and self.match.cut_short(standing, hand._replace(roll=())):
                raise IllegalMove(Message("refusal-already-beaten"))
        except IllegalMove as error:
            raise SettingError(Sentences(Message("refusal-cannot-arise"), *error.args)) from None
        return State(self, standing, hand)

    @property
    def values(self) -> dict[str, Value]:
        """The value of every setting that is in force."""
        values = {name: getattr(self, name.replace("-", "_")) for name in self.settings()}
        return {name: value for name, value in self.applicable(values).items() if value is not None}

    @property
    def house_rules(self) -> dict[str, Value]:
        """The settings that differ from their defaults."""
        values = self.values
        return {
            name: value
            for name, value in values.items()
            if value != self.setting(name).default_under(values)
        }

    @property
    def head_starts(self) -> Setting | None:
        """The setting, if these rules allow head starts. In a race they stop short of the line."""
        setting, line = self.settings().get("head-start"), self.match.finish_line
        if not (setting and setting.in_menu(self.values)):
            return None
        return replace(setting, limits=(0, line - setting.step)) if line else setting

    def with_head_start(self, points: Sequence[int]) -> Self:
        """By seat. Raises SettingError if that is not allowed."""
        return self.of(self.seats, {**self.values, "head-start": points})

    def with_die(self, event: E) -> E:
        """A program's event or move, with its faces named as this game's die has them."""
        if isinstance(event, Dice | Keep) and event.die is not self.turn.die:
            return type(event)(event.faces, self.turn.die)
        return event

    def alone(self) -> Self:
        return type(self)(self.match.alone())

    def start(self) -> "State":
        return self.at(self.match.start())

    def at(self, standing: Standing) -> "State":
        """The position at the start of a turn."""
        return State(self, standing, self.match.deal(standing))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and (type(other), other.match) == (type(self), self.match)

    def __hash__(self) -> int:
        return self._hash

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Rules cannot be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        """A turn of one's own cannot be pickled, so the game supplies the turn again."""
        names = (field.name for field in fields(self.match) if field.name != "turn")
        parts = {name: getattr(self.match, name) for name in names}
        return self._rebuilt, (self.values, parts)

    @classmethod
    def _rebuilt(cls, values: Values, parts: Mapping[str, Any]) -> Self:
        """The match's parts include what no setting gives, such as who leads after a join."""
        return cls(replace(cls.of(parts["seats"], values).match, **parts))

    def __repr__(self) -> str:
        return f"<Rules {self.name}: seats={self.seats}, {self.values}>"


class BuiltIn(Rules):
    """A game whose words are in the catalogue."""

    title, summary, about = InCatalogue(), InCatalogue(), InCatalogue()


def _under(part: Part, values: Values) -> Part:
    own: dict[str, Any] = {
        field.name: values[name]
        for field in fields(part)
        if (name := setting_name(field.name)) in values and "setting" in field.metadata
    }
    return replace(part, **own)


@dataclass(frozen=True, slots=True)
class State(Displayed):
    """A position. It holds what bears on the rest of the game, and nothing of how it arose."""

    rules: Rules
    standing: Standing
    hand: Hand

    def moves(self) -> tuple[Move, ...]:
        return () if self.standing.winners else self.rules.turn.moves(self.hand)

    def apply(self, event: Event) -> "State":
        """The next state. Raises IllegalMove, naming the cause, if the event cannot happen."""
        if event in (moves := self.moves()):
            event = moves[moves.index(event)]  # type: ignore[assignment]
        if isinstance(event, Roll):
            raise IllegalMove("A position rolls no dice: apply the faces, as in Dice([4]).")
        if not isinstance(event, Event):
            events = "Dice, BANK, Keep, Box or Score"
            raise IllegalMove(
                f"apply takes {events}, not the {type(event).__name__} {quoted(event)}."
            )
        return self.step(self.rules.with_die(event))[0]

    def step(self, event: Event) -> tuple["State", TurnEnd | None]:
        """The next state, and how the turn ended if this event ended it."""
        rules, standing = self.rules, self.standing
        if standing.winners:
            raise IllegalMove(Message("refusal-game-over"))
        after = self._turn_after(event)
        if not isinstance(after, TurnEnd):
            if not (end := rules.match.cut_short(standing, after)):
                return State(rules, standing, after), None
            after = end
        standing, end = rules.match.after(standing, after)
        return rules.at(standing), end

    def _turn_after(self, event: Event) -> Hand | TurnEnd:
        turn, hand = self.rules.turn, self.hand
        if isinstance(event, Dice):
            for face in event.faces:
                if face not in turn.die.faces:
                    turn.die.read(face)  # Which refuses it.
            if 0 < (due := turn.to_roll(hand)) != len(event.faces):
                raise IllegalMove(Message("refusal-dice-count", due=due, given=len(event.faces)))
        elif isinstance(event, Score) and (event.box is None or self.rules.match.boxes):
            if self.turn_begun:
                raise IllegalMove(Message("refusal-score-after-dice"))
            return turn.written(hand, event)
        return turn.step(hand, event)

    def points(self, move: Move) -> int | None:
        """What a legal move scores or, if the turn goes on, what the hand then counts."""
        if isinstance(move, Roll):
            return None
        after = self.rules.turn.step(self.hand, move)
        return after.points if isinstance(after, TurnEnd) else self.rules.turn.so_far(after)

    # What docs/api.md promises. Any other attribute is the hand's, or the standing's.

    @property
    def scores(self) -> tuple[int, ...]:
        return self.standing.scores

    @property
    def seat(self) -> int:
        return self.standing.seat

    @property
    def score(self) -> int:
        return self.standing.scores[self.standing.seat]

    @property
    def opponent(self) -> int:
        """The best score among the others who still play; 0 if there are none."""
        match = self.rules.match
        others = [self.scores[seat] for seat in match.seats_after(self.standing)]
        return max(others, key=lambda score: match.sign * score, default=0)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.standing.winners

    @property
    def finished(self) -> bool:
        return bool(self.standing.winners)

    @property
    def dice_to_roll(self) -> int:
        """How many dice a roll would throw now; 0 when the player cannot roll."""
        return 0 if self.standing.winners else self.rules.turn.to_roll(self.hand)

    @property
    def turn_begun(self) -> bool:
        return bool(self.hand != self.rules.match.deal(self.standing))

    @property
    def turn_total(self) -> int:
        return self.rules.turn.so_far(self.hand) or 0

    @property
    def safe(self) -> bool:
        return isinstance(turn := self.rules.turn, RollOrBank) and turn.is_safe(self.hand)

    @property
    def kept(self) -> Faces:
        return getattr(self.hand, "kept", ())

    @property
    def roll(self) -> Faces:
        return getattr(self.hand, "roll", ())

    @property
    def rolls_left(self) -> int | None:
        return getattr(self.hand, "rolls_left", None)

    @property
    def offers(self) -> dict[str, int]:
        """What each of the player's open boxes would score now."""
        return {move.name: self.points(move) or 0 for move in self.moves() if isinstance(move, Box)}

    @property
    def turn_parts(self) -> dict[str, object]:
        """The attributes that say how the turn stands, as opposed to what the match told it."""
        parts = self.hand._asdict() if hasattr(self.hand, "_asdict") else {"hand": self.hand}
        return {
            "turn_total" if name == "total" else name: part
            for name, part in parts.items()
            if name not in self.rules.turn.dealt
        }

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name not in ("hand", "standing") and not name.startswith("_"):
                if hasattr(self.standing, name):
                    return getattr(self.standing, name)
                if name in getattr(self.hand, "_fields", ()):
                    return getattr(self.hand, name)
            raise AttributeError(f"This position has no {name}.")

    def __str__(self) -> str:
        names = [
            each.name for each in fields(self.standing) if each.repr and each.name != "winners"
        ]
        values = {name: getattr(self, name) for name in names} | self.turn_parts
        return ", ".join(
            f"{name}={part}" for name, part in values.items() if part not in ((), None)
        )

    def __repr__(self) -> str:
        return f"<State {self.rules.name}: {self}>"


def _unchangeable(state: object, name: str, value: object) -> None:
    raise AttributeError(f"A position cannot be changed: copy its {name} to a variable.")


# A frozen dataclass with slots would answer `position.score = 9` with a TypeError about `super`.
State.__setattr__ = _unchangeable  # type: ignore[method-assign]
