"""What a game, a correction and a puzzle share: the keys and clicks for dice and buttons."""

from collections.abc import Callable
from typing import TypeVar

from textual import on
from textual.binding import Binding

from threes.games.events import Box, Move
from threes.present.felt import Button
from threes.present.keyboard import ASK_RESULT
from threes.present.turns.drawing import SPARE_LETTERS
from threes.tui.screens.base import FullScreen
from threes.tui.view import View
from threes.tui.widgets.card import Card
from threes.tui.widgets.tray import Tray

T = TypeVar("T")

LETTERS = f"abjknrstv{SPARE_LETTERS}"  # Each screen binds Q, which may also quit.
# These are bound with priority, which handles each before the next key is sent anywhere.
PLAY_KEYS = {
    **{key: f"press('{key}')" for key in ("space", "enter", *"0123456789")},
    **{f"{key},{key.upper()}": f"press('{key}')" for key in LETTERS},  # With Caps Lock too.
    "backspace": "erase",
    "up": "next_box(-1)",
    "down": "next_box(1)",
    "left": "slide(-1, 0)",
    "right": "slide(1, 0)",
    "pageup": "slide(0, -5)",
    "pagedown": "slide(0, 5)",
}


class FeltScreen(FullScreen[T]):
    BINDINGS = [
        Binding(key, action, show=False, priority=True) for key, action in PLAY_KEYS.items()
    ]

    @property
    def view(self) -> View | None:
        """The turn in play, while a person may move."""
        raise NotImplementedError

    @property
    def buttons(self) -> list[Button]:
        """The large ones."""
        return self.view.buttons if self.view else []

    @property
    def _all_buttons(self) -> list[Button]:
        return [*self.buttons, *(self.view.drawing.other_buttons() if self.view else ())]

    def adjust(self, change: Callable[[View], None]) -> None:
        """Change the half-made choice, and show it."""
        raise NotImplementedError

    def choose(self, move: Move) -> None:
        raise NotImplementedError

    def action_face(self, face: int) -> None:
        self.adjust(lambda view: view.pick_face(face))

    async def action_press(self, key: str) -> None:
        view = self.view
        lettered = {each.typed[0].lower(): each.face for each in view.faces} if view else {}
        if key.isalpha() and key in lettered:
            self.action_face(lettered[key])
        elif button := next((each for each in self._all_buttons if key in each.keys), None):
            await self._push(button)
        elif view and key.isdigit() and (face := view.face_typed(int(key))) is not None:
            self.action_face(face)

    async def action_button(self, index: int) -> None:
        for button in self._all_buttons[index : index + 1]:
            await self._push(button)

    async def _push(self, button: Button) -> None:
        """In place of a move, a button may have the name of an action."""
        if isinstance(button.move, Move):
            self.choose(button.move)
        elif button.move:
            await self.run_action(button.move)

    def action_erase(self) -> None:
        self.adjust(View.erase)

    def action_pick_all(self) -> None:
        self.adjust(View.pick_all)

    def action_next_box(self, step: int = 1) -> None:
        self.adjust(lambda view: view.next_box(step))

    def action_slide(self, across: int, down: int) -> None:
        for card in self.query(Card):
            card.slide(across, down)

    @on(Tray.Picked)
    def _die_clicked(self, click: Tray.Picked) -> None:
        self.adjust(lambda view: view.pick_die(click.index))

    @on(Card.Chosen)
    async def _box_clicked(self, click: Card.Chosen) -> None:
        """The first click points at a box, and only a second fills it."""
        if not (view := self.view) or click.box not in view.boxes:
            return
        if click.box != view.box:
            self.adjust(lambda view: view.point_at(Box(click.box)))
        elif view.state.turn_begun:
            self.choose(Box(click.box))
        else:
            await self.run_action(ASK_RESULT)
