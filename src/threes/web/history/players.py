"""These routes give players' names, statistics and puzzles, and tonight's tally.

Statistics and puzzles are imported only when asked for, since they load NumPy.
"""

from threes.catalogue import say
from threes.history.grading import grade
from threes.history.history import History, NoCard
from threes.history.tally import tally, tonight
from threes.hosted.arrangement import Frozen
from threes.hosted.history import rematches
from threes.present import history as words
from threes.present.report import Part
from threes.web.routing import Call, Routes
from threes.web.views.coach import move_values
from threes.web.views.history import (
    AnswerView,
    Done,
    Grading,
    Names,
    PuzzleView,
    Regular,
    StatsView,
    TallyView,
    still,
)

GRADING_SECONDS = 0.5  # Then others' requests have their turn.
MOST_AVOIDED = 30

routes = Routes()


class Named(Frozen):
    name: str


class Merge(Frozen):
    """One name's games count as another's. With null for `into`, that is undone."""

    name: str
    into: str | None


class Attempt(Frozen):
    """This is a move in a puzzle, in the record's words. Without a name, it is a newcomer's."""

    name: str | None = None
    id: str
    words: str


@routes.get("/history/names")
def list_names(call: Call) -> Names:
    history = call.history()
    return Names(names=history.names(), merges=history.merges, lineup=_lineup(history))


@routes.post("/history/names")
def merge_names(call: Call, body: Merge) -> Done:
    if body.into is None:
        return Done(sentence=words.unmerge(call.history(), body.name))
    return Done(sentence=words.merge(call.history(), body.name, body.into))


@routes.get("/history/stats")
def show_stats(call: Call, name: str | None = None, game: str | None = None) -> StatsView:
    """This is one player's record, or everyone's. Progress is of the games graded so far."""
    from threes.present import stats

    history = call.history()
    report = stats.player(history, name, game) if name else stats.everyone(history, game)
    one_of_each = {each.game: each for each in history.games_of(name or None)}
    expired = [Part(lines=[say("history-link-expired")])] if call.was_keeper else []
    return StatsView(
        report.title,
        [*expired, *report.parts],
        report.notes,
        names=history.names(bots=True),
        games=[(key, words.title(each)) for key, each in one_of_each.items()],
    )


@routes.post("/history/grade")
def grade_games(call: Call, body: Named) -> Grading:
    """The coach goes over a few more of a player's games. It never waits for a slow solve."""
    return Grading(share=grade(call.history(), body.name, wait=False, seconds=GRADING_SECONDS))


@routes.get("/history/puzzle")
def set_puzzle(call: Call, name: str | None = None, avoid: str = "") -> PuzzleView:
    """`avoid` has the ids of those just set, with spaces between."""
    from threes.present.puzzles import Puzzles

    puzzle = Puzzles(call.history(), name, wait=False).next(avoid.split()[-MOST_AVOIDED:])
    return PuzzleView(id=puzzle.id, origin=puzzle.origin, still=still(puzzle.record))


@routes.post("/history/puzzle")
def answer_puzzle(call: Call, body: Attempt) -> AnswerView:
    from threes.present.puzzles import Puzzles

    answer = Puzzles(call.history(), body.name, wait=False).answer(body.id, body.words)
    moves = move_values(answer.hint)
    return AnswerView(right=answer.right, lines=answer.lines, moves=moves, unit=answer.hint.unit)


@routes.get("/tables/{code}/tally")
async def count_wins(call: Call, code: str) -> TallyView:
    """Tonight's wins are counted, if any, at this table and those that it follows."""
    stored = (await call.rooms.find(code, call.address)).stored
    if not (stored.finished or stored.arrangement.after):
        return TallyView(sentence="", table=None)

    def counted() -> TallyView:
        wins = tally(tonight(rematches(stored.store, stored.code)))
        table = words.tonight(wins) if wins.games else None
        return TallyView(sentence=words.tonight_in_a_line(wins), table=table)

    return await call.rooms.lanes.replays.run(counted)


def _lineup(history: History) -> list[Regular]:
    if not (game := next((game for game in history.games() if not all(game.bots)), None)):
        return []
    try:
        seats = zip(game.players, game.bots, history.record(game).header.bots, strict=True)
    except NoCard:
        return []
    return [
        Regular(name=history.spelling(name), bot=kind if bot else None) for name, bot, kind in seats
    ]
