"""The page draws past games, players and puzzles from these."""

from pydantic import BaseModel, Field
from pydantic.dataclasses import dataclass

from threes.bots.kinds import face_of
from threes.coach.facts import Unit
from threes.history.past import PastGame
from threes.present.history import standing, title, when
from threes.present.names import short_names
from threes.present.report import Part, Report
from threes.present.walkthrough import Study
from threes.record.model import Record
from threes.table.table import Table
from threes.web.views.card import cells_after
from threes.web.views.game import GameView, game_view
from threes.web.views.menu import Rulebook, rulebook


class Done(BaseModel):
    sentence: str


class TallyView(BaseModel):
    sentence: str = Field(description="Empty until a game has been won.")
    table: Part | None


class Still(BaseModel):
    """This is a game that is at no table."""

    rules: Rulebook
    game: GameView = Field(description="With all of its scorecard's cells.")
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    faces: list[str | None] = Field(description="Each bot's, as one emoji.")
    short_names: list[str]


class StudyView(BaseModel):
    still: Still
    study: Study


class PastListing(BaseModel):
    id: str
    title: str
    when: str
    result: str = Field(description="The players and their scores, with a star on any winner.")
    finished: bool


class PastGames(BaseModel):
    games: list[PastListing] = Field(description="Newest first.")
    count: int = Field(description="Of all the games that were asked for, not only these.")
    names: list[str] = Field(description="The players to whom the list can be narrowed.")
    titles: dict[str, str] = Field(description="The games to which it can be, by name.")
    about: str = Field(description="Whose games they are.")
    skipped: list[str] = Field(description="What could not be read.")


class PastView(PastListing):
    summary: list[str] = Field(description="The house rules.")
    situation: str
    still: Still | None = Field(description="Null for a game of one's own whose file has changed.")
    warning: str = Field(description="What deleting it would cost, here and to other people.")
    reviewable: bool
    table: str | None = Field(description="The code of the table at which it was played.")
    elsewhere: str | None = Field(description="How to go on with it, if only the terminal can.")


class Imported(BaseModel):
    sentence: str
    games: list[PastListing] = Field(description="The first few, new or already there.")
    doubts: list[str]
    faults: list[str]
    question: str | None = Field(description="`game` or `cells`, if a sheet needs to be told.")


@dataclass(frozen=True, kw_only=True)
class StatsView(Report):
    names: list[str] = Field(description="Those who have a page of their own, bots included.")
    games: list[tuple[str, str]] = Field(description="The name and title of each game played.")


class Grading(BaseModel):
    share: float = Field(description="How much is done. Ask again until it is 1.")


class Regular(BaseModel):
    name: str
    bot: str | None


class Names(BaseModel):
    names: list[str] = Field(description="The people, the latest to play first.")
    merges: dict[str, str]
    lineup: list[Regular] = Field(description="Who played the latest game.")


class PuzzleView(BaseModel):
    id: str
    origin: str
    still: Still


class AnswerView(BaseModel):
    right: bool
    lines: tuple[str, ...]
    moves: dict[str, str] = Field(description="Each move's value, best first.")
    unit: Unit


def still(record: Record) -> Still:
    header = record.header
    game = game_view(Table(record))
    game.cells = cells_after(record, 0)
    rules = rulebook(record.state.rules, header.players)
    short = short_names(header.players)
    faces = [face_of(kind) if kind else None for kind in header.bots]
    return Still(
        rules=rules,
        game=game,
        players=header.players,
        bots=header.bots,
        faces=faces,
        short_names=short,
    )


def past_listing(game: PastGame) -> PastListing:
    return PastListing(
        id=game.id,
        title=title(game),
        when=when(game),
        result=standing(game),
        finished=game.finished,
    )
