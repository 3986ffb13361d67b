"""The Gymnasium environment has an agent in one seat, and a bot in every other."""

from typing import Any

import gymnasium
import numpy as np

from threes.bots.own import Strategy, bot_from
from threes.envs import codes
from threes.envs.episode import RENDER_MODES, Episode, Episodes, start_of
from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules

Info = dict[str, Any]


class SeatEnv(Episodes, gymnasium.Env[codes.Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str | type[Rules],
        *,
        opponent: str | Strategy = "optimal",
        seat: int | None = None,
        **options: Any,
    ) -> None:
        super().__init__(game, **options)
        rules = self._rules
        if seat not in (None, *range(rules.seats)):
            raise SettingError(f"seat must be 0 to {rules.seats - 1}, not {quoted(seat)}.")
        self._opponent, self._fixed_seat = bot_from(opponent, rules), seat
        self.action_space = codes.action_space(rules)
        self.observation_space = codes.observation_space(rules)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[codes.Observation, Info]:
        super().reset(seed=seed)
        seats, fixed = self._rules.seats, self._fixed_seat
        start = start_of(self._rules, options)
        if fixed is None:
            fixed = start.seat if options else int(self.np_random.integers(seats))
        self._seat = fixed
        bots = [None if seat == self._seat else self._opponent for seat in range(seats)]
        dice = int(self.np_random.integers(2**62))
        self._episode = Episode(start, bots, dice, self._max_moves)
        return self._observed(acting=True)

    def step(self, action: object) -> tuple[codes.Observation, float, bool, bool, Info]:
        episode = self._episode
        episode.act(action)
        observation, info = self._observed(acting=not (episode.terminated or episode.truncated))
        if self.render_mode == "human":
            self.render()
        return observation, episode.reward(self._seat), episode.terminated, episode.truncated, info

    def action_masks(self) -> np.ndarray:
        """MaskablePPO asks for the latest observation's mask in this form."""
        return self._mask.astype(bool)

    def _observed(self, acting: bool) -> tuple[codes.Observation, Info]:
        observation = codes.observe(self.position, self._seat, acting)
        self._mask = observation["action_mask"].copy()
        return observation, {"action_mask": observation["action_mask"].copy(), "seat": self._seat}
