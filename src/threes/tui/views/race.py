"""Roll or bank: the last roll, the points at risk, and the race to the target."""

from textual.content import Content

from threes.games.events import BANK, ROLL
from threes.games.race import RaceState
from threes.tui.look import GOLD, MUTED, seat_colour
from threes.tui.views.base import GO_KEYS, Die, Look, Offer, View

ROLLS_SHOWN = 9


class RaceView(View[RaceState]):
    def dice(self) -> list[Die]:
        if self.incoming or not self.rolls:
            return self._due(self.state.rules.dice)
        faces = self.rolls[-1]
        look: Look = "plain" if isinstance(self.state.rules.worth(faces), int) else "bust"
        return [Die(face, look) for face in faces]

    def stake(self) -> tuple[int, str]:
        if self.ended and (end := self.ended.end):
            lost = end.ending in ("bust", "wipeout")
            return (end.lost, "lost") if lost else (end.points, "banked")
        return self.state.turn_total, "safe" if self.state.safe else "at risk"

    def summary(self) -> str:
        worths = map(self.state.rules.worth, self.rolls[-ROLLS_SHOWN:])
        terms = [str(worth) if isinstance(worth, int) else "✗" for worth in worths]
        return " + ".join(["…", *terms] if len(self.rolls) > ROLLS_SHOWN else terms)

    def prompt(self) -> str:
        state = self.state
        if not state.turn_begun:
            return self._ask_for_roll()
        banked = state.apply(BANK)
        if banked.finished:
            return "Bank now, and you win!"
        again = "Roll again" if self.table.rolls_itself else "Type the next roll"
        choice = f"{again}, or bank and have {banked.scores[state.seat]}."
        return f"Careful: not {state.rules.danger} again! {choice}" if state.warned else choice

    def offers(self) -> list[Offer]:
        begun = self.state.turn_begun
        label = f"Bank {self.state.turn_total}" if begun else "Bank"
        if self.table.rolls_itself:
            return [Offer("Roll", GO_KEYS, ROLL), Offer(label, ("b",), BANK, begun)]
        return [Offer(label, ("b", "enter"), BANK)] if begun else []

    def standing(self, seat: int, width: int) -> Content:
        scores, target = self.table.state.scores, self.state.rules.target
        at_risk = self.state.turn_total if seat == self.state.seat and not self.ended else 0
        banked, hoped = (
            width * min(points, target) // target
            for points in (scores[seat], scores[seat] + at_risk)
        )
        return Content.assemble(
            ("█" * banked, seat_colour(seat)),
            ("▒" * (hoped - banked), GOLD),
            ("·" * (width - hoped), MUTED),
        )
