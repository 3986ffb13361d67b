"""These routes give players' names, statistics and puzzles, and tonight's tally."""

from typing import TYPE_CHECKING

from threes.catalogue import say
from threes.hosted.arrangement import Frozen
from threes.hosted.store import Store
from threes.present.report import Part
from threes.present.values import shown
from threes.web.history.viewer import with_history
from threes.web.routing import Call, Routes
from threes.web.views.history import (
    AnswerView,
    Done,
    Grading,
    Names,
    PuzzleView,
    Regular,
    StatsView,
    still,
)

if TYPE_CHECKING:
    from threes.history.history import History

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
async def list_names(call: Call) -> Names:
    def listed(history: "History") -> Names:
        return Names(names=history.names(), merges=history.merges, lineup=_lineup(history))

    return await with_history(call, listed)


@routes.post("/history/names")
async def merge_names(call: Call, body: Merge) -> Done:
    def merged(history: "History") -> str:
        from threes.present.history import merge, unmerge

        if body.into is None:
            return unmerge(history, body.name)
        return merge(history, body.name, body.into)

    return Done(sentence=await with_history(call, merged))


@routes.get("/history/stats")
async def show_stats(call: Call, name: str | None = None, game: str | None = None) -> StatsView:
    """This is one player's record, or everyone's. Progress is of the games graded so far."""

    def told(history: "History") -> StatsView:
        from threes.present import stats
        from threes.present.history import title

        report = stats.player(history, name, game) if name else stats.everyone(history, game)
        games = history.games_of(name or None)
        expired = [Part(lines=[say("history-link-expired")])] if call.was_keeper else []
        return StatsView(
            title=report.title,
            parts=[*expired, *report.parts],
            names=list({player for each in games for player in each.players}),
            games=[(key, title(each)) for key, each in {each.game: each for each in games}.items()],
        )

    return await with_history(call, told)


@routes.post("/history/grade")
async def grade_games(call: Call, body: Named) -> Grading:
    """The coach goes over a few more of a player's games. It never waits for a slow solve."""

    def graded(history: "History") -> float:
        from threes.history.grading import grade

        return grade(history, body.name, wait=False, seconds=GRADING_SECONDS)

    return Grading(share=await with_history(call, graded))


@routes.get("/history/puzzle")
async def set_puzzle(call: Call, name: str | None = None, avoid: str = "") -> PuzzleView:
    """`avoid` has the ids of those just set, with spaces between."""

    def found(history: "History") -> PuzzleView:
        from threes.present.puzzles import Puzzles

        puzzle = Puzzles(history, name, wait=False).next(avoid.split()[-MOST_AVOIDED:])
        return PuzzleView(id=puzzle.id, origin=puzzle.origin, still=still(puzzle.record))

    return await with_history(call, found)


@routes.post("/history/puzzle")
async def answer_puzzle(call: Call, body: Attempt) -> AnswerView:
    def judged(history: "History") -> AnswerView:
        from threes.present.puzzles import Puzzles

        answer = Puzzles(history, body.name, wait=False).answer(body.id, body.words)
        hint = answer.hint
        moves = {str(move): shown(n, hint.unit, hint.method) for move, n in hint.moves.items()}
        return AnswerView(right=answer.right, lines=answer.lines, moves=moves, unit=hint.unit)

    return await with_history(call, judged)


@routes.get("/tables/{code}/tally")
async def count_wins(call: Call, code: str) -> Done:
    """Tonight's wins are counted, if any, at this table and those that it follows."""
    rooms = call.rooms
    stored = (await rooms.find(code, call.address)).stored
    if not (stored.finished or stored.arrangement.after):
        return Done(sentence="")
    return Done(sentence=await rooms.lanes.replays.run(_tally, rooms.store, stored.code))


def _tally(store: Store, code: str) -> str:
    from threes.history.tally import tally, tonight
    from threes.hosted.history import rematches
    from threes.present import history

    return history.tonight(tally(tonight(rematches(store, code))))


def _lineup(history: "History") -> list[Regular]:
    from threes.history.history import NoCard

    if not (game := next((game for game in history.games() if not all(game.bots)), None)):
        return []
    try:
        seats = zip(game.players, game.bots, history.record(game).header.bots, strict=True)
    except NoCard:
        return []
    return [Regular(name=name, bot=kind if bot else None) for name, bot, kind in seats]
