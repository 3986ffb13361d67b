"""Puzzles are put to a player, and their answers explained, in these words."""

from collections.abc import Collection

from threes.catalogue import Sentences, say
from threes.games.events import Move
from threes.history.history import History
from threes.history.puzzles import Answer, Deck, Puzzle, erring_bot
from threes.present.hint import advice
from threes.present.history import when
from threes.present.labels import move_label, rules_title
from threes.present.scene import Scene
from threes.present.text import open_boxes, standings
from threes.present.turns import turn_words
from threes.present.tutor import comparison
from threes.record.model import Comments, Header, Marks, Record
from threes.table.seating import free_name


class Question:
    """A question is a puzzle as it is set. Nothing in it tells the answer, or what was played."""

    def __init__(self, puzzle: Puzzle, player: str) -> None:
        self.record, state = puzzle.record.cut(puzzle.event), puzzle.position
        header = self.record.header
        names = header.players
        if not puzzle.game:
            names = player, free_name([say("puzzle-rival")], [player])
            names = names[::-1] if state.seat else names
        self.record.header = Header(header.rules, names, (None,) * len(names))
        self.record.notes, self.record.marks = Comments(), Marks()
        self.id, self.own = puzzle.id, bool(puzzle.game) and not puzzle.nearby
        self.position, self.moves = state, state.moves()
        self.origin, self.situation = _origin(puzzle), _situation(self.record)


class Feedback:
    """Feedback tells whether an answer was right, why, and when the puzzle comes back."""

    def __init__(self, answer: Answer) -> None:
        puzzle, right, hint = answer.puzzle, answer.right, answer.hint
        played = _played(puzzle)
        cost = comparison(answer.verdict)
        why = Sentences(played, cost) if right else Sentences(cost, played)
        verdict = Sentences(say("puzzle-right") if right else say("puzzle-wrong"), advice(hint))
        self.right, self.hint, self.best = right, hint, hint.best
        self.lines = str(verdict), str(why), say("puzzle-comes-back", days=answer.days)
        self.reason = str(Sentences(advice(hint), why))


class Puzzles:
    """A sitting sets a player's puzzles one after another, and counts the answers."""

    def __init__(
        self, history: History, name: str | None, game: str | None = None, wait: bool = True
    ) -> None:
        self._deck = Deck(history, name, game, wait)
        self.answered = self.solved = 0

    def next(self, avoid: Collection[str] = ()) -> Question:
        return Question(self._deck.next(avoid), self._deck.name or say("puzzle-player"))

    def answer(self, id: str, move: str | Move) -> Feedback:
        answer = self._deck.answer(id, move)
        self.answered += 1
        self.solved += answer.right
        return Feedback(answer)


def _name(puzzle: Puzzle) -> str:
    return puzzle.record.header.players[puzzle.position.seat]


def _played(puzzle: Puzzle) -> str:
    if puzzle.played is None:
        return say("puzzle-nearby", own=bool(puzzle.game))
    move = move_label(puzzle.played, puzzle.position)
    if puzzle.game:
        return say("puzzle-player-chose", name=_name(puzzle), move=move)
    return say(f"puzzle-{erring_bot(puzzle.position.rules)}-chose", move=move)


def _origin(puzzle: Puzzle) -> str:
    rules = rules_title(puzzle.record.header.rules, puzzle.record.header.players)
    if not puzzle.game:
        return say(f"puzzle-from-{erring_bot(puzzle.position.rules)}-game", rules=rules)
    if not puzzle.game.date:
        return say("puzzle-from-undated-game", rules=rules, name=_name(puzzle))
    return say("puzzle-from-own-game", rules=rules, name=_name(puzzle), when=when(puzzle.game))


def _situation(record: Record) -> str:
    scene, state = Scene(record), record.state
    name = record.header.players[state.seat]
    position = turn_words(state.rules.turn).position(state.hand)
    to_move = say("puzzle-to-move", name=name, position=position)
    return str(Sentences(scene.situation, standings(scene), open_boxes(scene), to_move))
