"""An episode is one game as an agent meets it: only choices come up, and the end is rewarded."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from threes.api import position
from threes.bots.kinds import Bot
from threes.catalogue import Listed
from threes.envs import codes
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.base import Rules, State
from threes.games.description import Description
from threes.games.die import Die, Faces
from threes.games.settings import whole_number
from threes.record.choosing import rules_for
from threes.record.model import Header, Record
from threes.table.table import Table

MAX_MOVES = 20_000
RENDER_MODES = ["ansi", "human"]


class Draws:
    """Dice are drawn one after another, since an episode is never undone and hashing is slower."""

    def __init__(self, seed: int) -> None:
        self._dice, self._luck = Random(seed), Random(seed + 1)

    def faces(self, start: int, dice: int, die: Die) -> Faces:
        return tuple(self._dice.choices(die.faces, die.weights, k=dice))

    def luck(self, purpose: str) -> Random:
        return self._luck


class Episode:
    def __init__(self, start: State, bots: Sequence[Bot | None], seed: int, max_moves: int) -> None:
        rules = start.rules
        header, draws = Header(rules, agents(rules), (None,) * rules.seats), Draws(seed)
        record = Record(header)
        record.state = start  # It is never written down, so it need not say how that arose.
        self._table, self._max_moves = Table(record, draws, draws), max_moves
        self._table.bots = list(bots)
        self.forfeit: int | None = None  # The seat that lost by a masked action.
        self._play_on()

    @property
    def state(self) -> State:
        return self._table.state

    @property
    def terminated(self) -> bool:
        return self.state.finished or self.forfeit is not None

    @property
    def truncated(self) -> bool:
        return self._table.record.length >= self._max_moves and not self.terminated

    def act(self, action: object) -> None:
        moves, index = codes.actions(self.state), whole_number(action)
        if index is None or not 0 <= index < len(moves):
            raise IllegalMove(f"An action is 0 to {len(moves) - 1}, not {quoted(action)}.")
        if self.terminated or self.truncated:
            return
        if (move := moves[index]) is None:
            self.forfeit = self.state.seat
        else:
            self._table.play(move)
            self._play_on()

    def reward(self, seat: int) -> float:
        """A win gives 1 and a loss -1. Alone it is the result, signed so that more is better."""
        state = self.state
        if self.forfeit is not None:
            worst = -1.0 if state.rules.seats > 1 else -float(MAX_MOVES)
            return worst if seat == self.forfeit else 0.0
        if not state.finished:
            return 0.0
        if state.rules.seats > 1:
            return 2 * (seat in state.winners) / len(state.winners) - 1
        return state.rules.match.solo_result(state.standing)

    def _play_on(self) -> None:
        steps = self._table.play_on(wait=True)
        while not self.truncated and next(steps, None):
            pass


class Episodes:
    """Both environments play one episode after another, under the same rules and options."""

    _episode: Episode

    def __init__(
        self,
        game: str | type[Rules],
        *,
        seats: int = 2,
        render_mode: str | None = None,
        max_moves: int = MAX_MOVES,
        **settings: object,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise SettingError(f"render_mode must be ansi or human, not {quoted(render_mode)}.")
        if not isinstance(max_moves, int) or max_moves < 1:
            raise SettingError(f"max_moves must be a whole number from 1, not {quoted(max_moves)}.")
        self._rules = rules_for(game, seats, settings)
        self.render_mode, self._max_moves = render_mode, max_moves

    @property
    def position(self) -> State:
        return self._episode.state

    def render(self) -> Any:
        state = self.position
        winners = f", winners={state.winners}" if state.finished else ""
        text = f"{state.rules.title}: {state}{winners}"
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None


def agents(rules: Rules) -> tuple[str, ...]:
    return tuple(f"player_{seat}" for seat in range(rules.seats))


def start_of(rules: Rules, options: Mapping[str, Any] | None) -> State:
    """`reset` begins at a `position`, or at one that is given in its parts."""
    if options is not None and not isinstance(options, Mapping):
        raise SettingError(f"options is a dictionary, not {quoted(options)}.")
    if not options:
        return rules.start()
    parts = [part.replace("-", "_") for part in (*rules.match.parts, *rules.turn.parts)]
    for name in options:
        if name not in (["position"] if "position" in options else parts):
            known = f"It takes a position, or else the parts of one: {Listed(parts)}."
            raise SettingError(f"reset cannot take the option {quoted(name)} here. {known}")
    if "position" in options:
        start = options["position"]
    else:
        start = position(type(rules), **rules.values, **{**_seated(rules, options), **options})
    if not isinstance(start, State):
        raise SettingError(f"position is one from threes.position, not {quoted(start)}.")
    if start.rules != rules:
        raise SettingError(f"That position is for {_told(start.rules)}; not for {_told(rules)}.")
    if start.finished:
        raise SettingError("In that position the game is over.")
    return start


def _seated(rules: Rules, parts: Mapping[str, Any]) -> dict[str, object]:
    """An environment knows how many play, so it fills in the part of a position that says so."""
    if "scores" in parts or "stacks" in parts:
        return {}
    if "to-beat" not in rules.match.parts:
        return {"scores": rules.start().scores}
    return {"after": max(0, rules.seats - rules.match.seats_in(Description(**parts)))}


def _told(rules: Rules) -> str:
    house = (f"{name} = {value}" for name, value in rules.house_rules.items())
    return ", ".join([rules.name, "1 seat" if rules.seats == 1 else f"{rules.seats} seats", *house])
