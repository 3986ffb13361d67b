"""A drop-down list whose last entry lets the player type any other value."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from textual import on
from textual.content import Content
from textual.message import Message
from textual.widgets import Select

from threes.bots.kinds import Bot, bots_for, built_in
from threes.catalogue import say
from threes.escaping import narrowed
from threes.games.base import Rules
from threes.tui.widgets.dialogs import Ask

T = TypeVar("T")


@dataclass(frozen=True)
class Other(Generic[T]):
    question: str
    read: Callable[[str], T]  # Raises ThreesError to refuse.


class Picker(Select[int], Generic[T]):
    @dataclass
    class Picked(Message):
        picker: "Picker[Any]"

    def __init__(
        self,
        values: list[T],
        picked: T,
        label: Callable[[T], str],
        other: Other[T] | None = None,
    ) -> None:
        self._values = values if picked in values else [*values, picked]
        self._label, self._other, self.picked = label, other, picked
        index = self._values.index(picked)
        super().__init__(self._entries(), value=index, allow_blank=False, compact=True)

    def offer(self, values: list[T], picked: T) -> None:
        """Change what is listed and chosen, without it counting as a pick."""
        values = values if picked in values else [*values, picked]
        if (values, picked) != (self._values, self.picked):
            self._values, self.picked = values, picked
            self.set_options(self._entries())
            self.value = values.index(picked)
            self.mutate_reactive(vars(Select)["value"])  # The same place may have a new label.

    def action_show_overlay(self) -> None:
        if self.children:  # A quick key can arrive while the list is being built or taken down.
            super().action_show_overlay()

    def _entries(self) -> list[tuple[Content, int]]:
        labels = [
            *map(self._label, self._values),
            *([say("terminal-other")] if self._other else []),
        ]
        return [(Content(label), index) for index, label in enumerate(labels)]

    @on(Select.Changed)
    def _changed(self, change: Select.Changed) -> None:
        change.stop()
        assert isinstance(self.value, int)
        if self.value < len(self._values):
            self._pick(self._values[self.value])
        elif other := self._other:
            self.value = self._values.index(self.picked)  # Until there is an answer.
            heading = say("terminal-other.heading")
            dialog = Ask(heading, other.question, lambda typed: (other.read(narrowed(typed)),))
            self.app.push_screen(dialog, self._typed)

    def _typed(self, answer: tuple[T] | None) -> None:
        """The value comes in a tuple, since it may itself be None."""
        if answer:
            if answer[0] not in self._values:
                self._values.append(answer[0])
                self.set_options(self._entries())
            self.value = self._values.index(answer[0])

    def _pick(self, value: T) -> None:
        if value != self.picked:
            self.picked = value
            self.post_message(self.Picked(self))


def _who(bot: Bot | None) -> str:
    if bot is None:
        return say("terminal-person")
    return say("terminal-bot", face=bot.face, name=bot.name, kind=bot.kind)


def who_plays(game: type[Rules] | Rules, bot: Bot | None) -> Picker[Bot | None]:
    """A choice between a person and the game's bots."""
    bots = {offered.kind: offered for offered in [*bots_for(game), *([bot] if bot else [])]}
    return Picker(
        [None, *bots.values()],
        bot,
        _who,
        Other(say("terminal-which-bot"), lambda kind: built_in(kind, game)),
    )
