"""The middle of the table: whose turn it is, the dice, a sentence, and the buttons."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.css.types import EdgeType
from textual.widgets import Digits, Static

from threes.games.events import NAMES, Faces
from threes.games.outcome import Mood
from threes.present.story import Moment
from threes.tui.doubles import REPEATS
from threes.tui.look import GOLD, IVORY, RED, seat_colour, told_apart
from threes.tui.views.base import Action, View
from threes.tui.widgets.keycap import Keycap
from threes.tui.widgets.tray import Tray

MOST_OFFERS, NARROWEST = 2, 44
BORDERS: dict[Mood, tuple[EdgeType, str]] = {
    "bust": ("heavy", RED),
    "perfect": ("double", GOLD),
    "win": ("double", GOLD),
}


class Felt(Vertical):
    def __init__(self, faces: Faces) -> None:
        super().__init__()
        self._faces = faces

    def compose(self) -> ComposeResult:
        with Horizontal(id="middle"):
            yield Tray().add_class(REPEATS)
            with Vertical(id="stake"):
                yield Digits()
                yield Static(id="stake-is")
        yield Static(id="summary")
        yield Static(id="saying")
        with Horizontal(id="faces"):
            for face in self._faces:
                yield Keycap(NAMES[face], f"face({face})", id=f"face-{face}").add_class(REPEATS)
            yield Keycap("←", "erase", id="erase").add_class(REPEATS)
        with Horizontal(id="offers"):
            for index in range(MOST_OFFERS):
                yield Keycap("", f"offer({index})", id=f"offer-{index}")

    def show(self, view: View, saying: Moment, offers: list[Action], keypad: bool) -> None:
        seat, over = view.state.seat, view.state.finished
        name = told_apart(view.table.names, 36)[seat]
        title = "Game over" if over else f"{name}'s turn"
        names = told_apart(view.table.names, 9)
        situation = "" if over else view.state.rules.match.situation(view.state.standing, names)
        above = ""
        if len(situation) > (self.size.width or NARROWEST) - 4:  # Its last sentence must show.
            above, _, situation = situation.rpartition(". ")
        self.border_title = Content.assemble(
            (title, f"bold {'' if over else seat_colour(seat)}"), (above and f" · {above}", IVORY)
        )
        self.border_subtitle = Content(situation)
        # A class on the felt itself would restyle everything on it, which is slow.
        self.styles.border = BORDERS.get(saying.mood, ("round", "#5fa283"))
        for part in self.query("#saying, Digits"):
            if not part.has_class(saying.mood):
                part.set_classes(saying.mood)
        self.query_one(Tray).show(view.dice(), over, saying.mood in ("perfect", "win"))
        stake = None if over else view.stake()
        self.query_one("#middle").set_class(stake is not None, "staked")
        if stake:
            self.query_one(Digits).update(str(stake[0]))
            self._write("#stake-is", stake[1])
        self._write("#summary", "" if over else view.summary())
        self._write("#saying", saying.text)
        self.query_one("#faces").display = keypad
        for index, button in enumerate(self.query("#offers Keycap").results(Keycap)):
            button.display = index < len(offers)
            if button.display:
                offer = offers[index]
                button.show(offer.label, offer.keys[0])
                button.set_class(offer.ready and not index, "primary")
                button.set_class(not offer.ready, "waiting")

    def _write(self, selector: str, text: str) -> None:
        self.query_one(selector, Static).update(Content(text), layout=False)
