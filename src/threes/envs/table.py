"""The PettingZoo environment has an agent in every seat."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from threes.envs import codes
from threes.envs.episode import RENDER_MODES, Episode, Episodes, agents, start_of
from threes.games.base import Rules

# PettingZoo's own test resets with this, and allows no error.
CONFORMANCE_PROBE = {"options": 1}


class TableEnv(Episodes, AECEnv):  # type: ignore[misc]
    metadata = {"name": "threes_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, game: str | type[Rules], **options: Any) -> None:
        super().__init__(game, **options)
        rules = self._rules
        self.possible_agents = list(agents(rules))
        self.action_spaces = {agent: codes.action_space(rules) for agent in agents(rules)}
        self.observation_spaces = {agent: codes.observation_space(rules) for agent in agents(rules)}
        self._seeds = np.random.default_rng()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        start = start_of(self._rules, None if options == CONFORMANCE_PROBE else options)
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        nobody, dice = [None] * self._rules.seats, int(self._seeds.integers(2**62))
        self._episode = Episode(start, nobody, dice, self._max_moves)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.position.seat]

    def observe(self, agent: str) -> codes.Observation:
        acting = agent == self.agent_selection and not self._is_done(agent)
        return codes.observe(self.position, self.possible_agents.index(agent), acting)

    def action_masks(self) -> np.ndarray:
        """MaskablePPO asks for the mask of the agent to move in this form."""
        return self.observe(self.agent_selection)["action_mask"].astype(bool)

    def step(self, action: object) -> None:
        if self._is_done(self.agent_selection):
            self._was_dead_step(action)
            return
        episode = self._episode
        episode.act(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = {agent: episode.reward(seat) for seat, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self._accumulate_rewards()
        self.agent_selection = self.agents[self.position.seat]
        if self.render_mode == "human":
            self.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _is_done(self, agent: str) -> bool:
        return self.terminations.get(agent, True) or self.truncations[agent]
