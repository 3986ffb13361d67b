"""Keep what scores: which dice do, what a pick is worth, and then roll or bank."""

from dataclasses import replace

from threes.catalogue import Sentences, say, written
from threes.games.events import BANK, ROLL, Event, Keep
from threes.games.outcome import TurnEnd
from threes.games.turns.keep_scoring import KeepScoring, Picking
from threes.present.felt import Button, DrawnDie, Felt, Pick, Remark, Tip, Total
from threes.present.labels import move_label
from threes.present.turns.drawing import Drawing, blanks, dice_of
from threes.present.turns.words import TurnWords


class KeepScoringWords(TurnWords[KeepScoring]):
    kind = "keep-scoring"

    def explain(self) -> list[str]:
        turn = self.turn
        bust = turn.busts and say("turn-pick-bust", danger=self.danger)
        opening = turn.opening and say("turn-pick-opening", least=turn.opening)
        hot = turn.must_roll(Picking(turn.unit)) and say("turn-pick-must-roll")
        play = Sentences(say("turn-pick-explain", dice=turn.dice), hot)
        return [str(play), str(Sentences(bust, opening))]

    @property
    def main_rule(self) -> str:
        return say("turn-pick-rule")

    def tell(self, name: str, before: Picking, event: Event, after: Picking) -> str:
        if not isinstance(event, Keep):
            return super().tell(name, before, event, after)
        dice, gain = self.dice(event), after.total - before.total
        keeps = say("turn-pick-keeps", name=name, dice=dice, gain=gain, total=after.total)
        return str(Sentences(keeps, self.hot_dice(event, after) and say("turn-pick-hot-dice")))

    def hot_dice(self, event: Event, after: Picking) -> bool:
        return isinstance(event, Keep) and not after.kept

    def least(self, hand: Picking) -> int:
        return hand.least

    def ask(self, name: str, hand: Picking, real_dice: bool) -> str:
        if hand.roll:
            best, dice = self.turn.best_pick(hand.roll), self.turn.die.spelled(hand.roll)
            points = self.turn.worth_of(best.faces)
            return say("turn-pick-ask-keep", name=name, dice=dice, best=best, points=points)
        key = "turn-pick-ask-real" if real_dice else "turn-pick-ask"
        return say(key, name=name, total=hand.total, dice=self.turn.to_roll(hand))

    def position(self, hand: Picking) -> str:
        if hand.roll:
            dice = self.turn.die.spelled(hand.roll)
            return say("turn-pick-position-rolled", total=hand.total, dice=dice)
        return say("turn-pick-position", total=hand.total, dice=self.turn.to_roll(hand))

    @property
    def when_to_bank(self) -> str:
        return say("turn-pick-when-to-bank") if self.turn.dice > 2 else ""


class KeepScoringDrawing(Drawing[KeepScoring]):
    family = "scoring"

    def felt(self) -> Felt:
        if self.end or self.state.roll or not (self.last and isinstance(self.last.event, Keep)):
            return super().felt()
        kept = self.last.before.kept + self.last.event.faces  # Hot dice stay in sight.
        caption = say("felt-this-turn.caption" if self.state.kept else "felt-hot-dice")
        total = Total(written(self.state.turn_total), caption)
        return Felt(dice_of(kept, "kept") + blanks(self.turn.dice - len(kept)), total=total)

    def _shelved(self, dice: list[DrawnDie], pickable: bool = False) -> Felt:
        total = Total(written(self.state.turn_total), say("felt-this-turn.caption"))
        return Felt(dice, pickable, dice_of(self.state.kept, "kept"), total=total)

    def _loose(self) -> list[DrawnDie]:
        scoring = {face for keep in self.keeps for face in keep.faces}
        counts = self._counts()
        return [
            DrawnDie(die.face, "scores", counts.get(die.face, ""))
            if die.face in scoring
            else DrawnDie(die.face, "faint")
            for die in super()._loose()
        ]

    def _counts(self) -> dict[int | None, str]:
        """By face, what a die of this roll scores by itself, unless it is worth more in a set."""
        best, worth = self.best_pick.faces if self.best_pick else (), self.turn.worth_of
        sets = {face: worth((face,) * best.count(face)) for face in best}
        if not best or sum(sets.values()) != worth(best):  # As with a straight, or three pairs.
            return {}
        alone = (face for face in sets if sets[face] == best.count(face) * worth((face,)))
        return {face: written(worth((face,))) for face in alone}

    def _last_dice(self, end: TurnEnd) -> list[DrawnDie]:
        rest = dice_of(self.thrown, "bust") or blanks(self.state.dice_to_roll)
        return dice_of(self.state.kept, "kept") + rest

    def tips(self) -> list[Tip]:
        state, tips = self.state, []
        if state.roll:
            tips.append(Tip.on("keep-scoring"))
        elif state.turn_total and not state.kept:
            tips.append(Tip.on("hot-dice-must" if self.turn.must_roll(state.hand) else "hot-dice"))
        if state.turn_begun and state.turn_total < self.least:
            tips.append(Tip.on("opening", least=self.least))
        if BANK in self.moves or (self.best_pick and self._may_bank(self.best_pick)):
            tips.append(Tip.on("bank"))
        if self.turn.busts and state.turn_begun:
            tips.append(Tip.on("nothing-scores", danger=self.words.danger))
        return tips

    @property
    def best_pick(self) -> Keep | None:
        return self.turn.best_pick(self.state.roll) if self.keeps else None

    @property
    def only_keep(self) -> Keep | None:
        return self.keeps[0] if len(self.keeps) == 1 and self._may_bank(self.keeps[0]) else None

    def quick_pick(self) -> Button | None:
        if not (best := self.best_pick):
            return None
        return Button("other", say("felt-best-pick", points=self._worth(best)), ("a",), best)

    def choice(self, keep: Keep | None) -> Pick:
        if not self.state.roll:
            roll = self._roll_button(say("felt-roll-some", dice=self.state.dice_to_roll))
            return Pick([roll, self._bank_button(self._why_no_bank(self.state.hand))])
        keys = self._free("enter", "space", "k", "r")
        alone = Button("main", say("felt-keep"), keys, enabled=False)
        roll = replace(alone, label=say("label-roll"))
        why = self._why_no_bank(self.state.apply(keep).hand if keep else self.state.hand)
        bank = Button("stop", say("label-bank"), ("b",), enabled=False, note=why)
        if keep is None:
            return Pick([alone], [roll, bank], Remark(say("felt-must-score")))
        worth, rest = self._worth(keep), len(self.state.roll) - len(keep.faces)
        dice, total = self.turn.die.spelled(keep.faces), self.state.turn_total + worth
        note, short = say("felt-keeping", dice=dice), say("felt-keep-for", points=worth)
        alone = Button("main", move_label(keep, self.state), keys, keep, short=short)
        label = say("felt-roll-some" if rest else "felt-roll-all", dice=rest or self.turn.dice)
        roll = Button("main", label, keys, keep, note=note, then=None if self.real_dice else ROLL)
        if self._may_bank(keep):
            label = say("label-bank-points", points=total)
            bank = Button("stop", label, ("b",), keep, note=note, then=BANK)
        scores = say("felt-worth", dice=dice, count=len(keep.faces), points=worth)
        remark = Remark(str(Sentences(scores, not rest and say("felt-hot-dice"))), written(worth))
        tip = say("felt-or-fewer") if rest and self.keeps[1:] and total == worth else ""
        with_these = Total(written(total), say("felt-this-turn.caption"))
        return Pick([alone], [roll, bank], remark, tip, with_these)

    def _why_no_bank(self, hand: Picking) -> str:
        if hand.total < hand.least or (hand.least and hand.roll):
            return say("felt-to-open", points=hand.least)
        return say("felt-must-roll.short") if self.turn.must_roll(hand) else ""

    def _worth(self, keep: Keep) -> int:
        return self.turn.worth_of(keep.faces)

    def _may_bank(self, keep: Keep) -> bool:
        return BANK in self.state.apply(keep).moves()

    def summary(self, picked: Keep) -> str:
        if picked.faces and picked not in self.keeps:
            return say("felt-must-score.short")
        if picked.faces:
            return say("felt-with-these", points=self.state.points(picked))
        total = super().summary(picked)
        hot = total and not self.state.kept and not self.state.roll
        return str(Sentences(hot and say("felt-hot-dice"), total))

    def prompt(self) -> str:
        if self.keeps:
            return say("felt-ask-keep-scoring")
        if self.turn.must_roll(self.state.hand):
            return f"{super().prompt()}\n{say('felt-must-roll')}"
        if BANK in self.moves or not (least := self.state.hand.least):
            return super().prompt()
        return f"{super().prompt()}\n{say('felt-opening', points=least)}"
