"""The middle of the table: whose turn it is, the dice, a sentence, and the buttons."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.css.types import EdgeType
from textual.widgets import Digits, Static

from threes.catalogue import Sentences, say
from threes.present.columns import in_columns
from threes.present.felt import Button, Face
from threes.present.report import Part
from threes.present.story import Moment, Mood
from threes.tui.doubles import REPEATS
from threes.tui.look import GOLD, IVORY, RED, seat_colour, shortened, stacked, told_apart
from threes.tui.view import View
from threes.tui.widgets.keycap import Keycap
from threes.tui.widgets.keypad import Key, Keypad
from threes.tui.widgets.tray import TROPHY, Tray

MOST_OFFERS, NAME_WIDTH = 3, 12
AROUND_OFFER = 5  # A large button's padding and border, and the gap after it.
NARROWEST, HEIGHT = 44, 16  # The height is without the goal's lines and any keypad's.
BORDERS: dict[Mood, tuple[EdgeType, str]] = {
    "bust": ("heavy", RED),
    "perfect": ("double", GOLD),
    "win": ("double", GOLD),
}


class Felt(Vertical):
    def __init__(self, faces: list[Face]) -> None:
        super().__init__()
        self._faces = faces
        self._goal_lines = 1
        self._tally = Static(id="tally")

    def compose(self) -> ComposeResult:
        yield Static(id="goal")
        with Horizontal(id="middle"):
            yield Tray(self._faces).add_class(REPEATS)
            with Vertical(id="stake"):
                yield Digits()
                yield Static(id="stake-is")
            yield self._tally
        yield Static(id="summary")
        yield Static(id="saying")
        erase = Key("←", "erase", id="erase")
        yield Keypad([*map(_face, self._faces), erase], repeats=True)
        yield Keypad([])
        with Horizontal(id="offers"):
            for index in range(MOST_OFFERS):
                yield Keycap("", f"button({index})", id=f"offer-{index}")

    def show(self, view: View, saying: Moment, offers: list[Button], asked: View | None) -> None:
        """`asked` is the turn in play, if a person may move in it."""
        seat, over = view.state.seat, view.state.finished
        name = told_apart(view.table.names, 36)[seat]
        title = say("play-game-over") if over else say("play-whose-turn", name=name)
        sentences = view.scene.up_against(view.state, told_apart(view.table.names, NAME_WIDTH))
        sentences = [sentence for sentence in sentences if sentence not in view.scene.goal]
        headline = view.scene.goal
        if sentences and cell_len(sentences[-1]) > self._width - 4:  # Too long for the border.
            headline = sentences.pop()
        situation, above = str(Sentences(*sentences)), ""
        if cell_len(situation) > self._width - 4:  # The last one must show.
            situation, above = sentences[-1], str(Sentences(*sentences[:-1]))
        self.border_title = Content.assemble(
            (title, f"bold {'' if over else seat_colour(seat)}"), (above and f" · {above}", IVORY)
        )
        self.border_subtitle = Content(situation)
        self._show_goal(headline, saying)
        # A class on the felt itself would restyle everything on it, which is slow.
        self.styles.border = BORDERS.get(saying.mood, ("round", "#5fa283"))
        for part in self.query("#saying, Digits"):
            if not part.has_class(saying.mood):
                part.set_classes(saying.mood)
        tray, dice = self.query_one(Tray), view.dice()
        tray.show(dice, over, saying.kind in ("perfect", "pot", "win"))
        stake = None if over else view.drawing.stake()
        self.query_one("#middle").set_class(stake is not None, "staked")
        tray.styles.width = max(24, min(3, len(dice)) * tray.die_width + 2) if stake else "1fr"
        if stake:
            self.query_one(Digits).update(stake.figure)
            self._write("#stake-is", stake.caption)
        self._write("#summary", "" if over else view.drawing.summary(view.keep))
        self._write("#saying", saying.text)
        self._show_buttons(offers, asked)

    def show_tally(self, tally: Part | None) -> None:
        """Tonight's wins stand beside the trophy, as many rows as there is room for."""
        self._tally.display = tally is not None
        if tally:
            rows = [[shortened(name, NAME_WIDTH), wins] for name, wins in tally.rows[1:]]
            lines = map(Content, in_columns(rows)[: len(TROPHY) - 1])
            self._tally.update(stacked([Content.styled(tally.title, f"bold {GOLD}"), *lines]))

    @property
    def _width(self) -> int:
        return self.size.width or NARROWEST

    def _show_goal(self, goal: str, saying: Moment) -> None:
        """A moment's cry takes the goal's place, so nothing moves and nothing is covered."""
        line = self.query_one("#goal", Static)
        line.styles.height = self._goal_lines = 1 if cell_len(goal) <= self._width else 2
        line.set_class(bool(saying.cry), "cry")
        line.set_class(saying.kind == "bust", "bust")
        sign = "✗" if saying.kind == "bust" else "★"
        self._write("#goal", f"{sign}  {saying.cry}  {sign}" if saying.cry else goal)

    def _show_buttons(self, offers: list[Button], asked: View | None) -> None:
        faces, others = self.query(Keypad)
        faces.display = bool(asked and asked.wants_faces)
        named = asked.drawing.other_buttons() if asked else []
        others.show([_other(*each) for each in enumerate(named, len(offers))])
        self.query_one("#offers").display = bool(offers) or not others.display
        lines = sum(len(keypad.lines) for keypad in (faces, others) if keypad.display)
        self.styles.min_height = (
            HEIGHT + self._goal_lines + max(0, min(4, lines - (0 if offers else 3)))
        )
        needed = 1
        for index, button in enumerate(self.query("#offers Keycap").results(Keycap)):
            button.display = index < len(offers)
            if button.display:
                offer = offers[index]
                button.show(offer.short or offer.label, offer.keys[0])
                button.set_class(offer.enabled and not index, "primary")
                button.set_class(not offer.enabled, "waiting")
                needed += button.caption.cell_length + AROUND_OFFER
        self.query_one("#offers").set_class(needed > self._width, "tight")

    def _write(self, selector: str, text: str) -> None:
        self.query_one(selector, Static).update(Content(text), layout=False)


def _face(face: Face) -> Key:
    key = "" if face.name in face.typed else face.typed[0]
    return Key(face.name, f"face({face.face})", key, f"face-{face.face}")


def _other(index: int, offer: Button) -> Key:
    """A label such as "Take 3" shows its key already."""
    key = "".join(offer.keys[:1])
    return Key(offer.label, f"button({index})", "" if offer.label.endswith(f" {key}") else key)
