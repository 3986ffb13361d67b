"""Any game can be played as an environment for reinforcement learning.

`env(game, **settings)` is a PettingZoo AEC environment. Importing this also registers
`threes/Push-v0`, `threes/Low-v0` and so on with Gymnasium, each played against a bot;
and `threes/Game-v0`, which takes any `game`.
"""

from threes.games import GAMES

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise ImportError(
        "threes.envs needs Gymnasium and PettingZoo, the 'rl' extra of threes-dice. "
        "In a clone: pip install '.[rl]'. Otherwise: pip install gymnasium pettingzoo"
    ) from error

from threes.envs.table import TableEnv as env

__all__ = ["env"]

for _name in GAMES:
    _title = _name.title().replace("-", "")
    gymnasium.register(f"threes/{_title}-v0", "threes.envs.seat:SeatEnv", kwargs={"game": _name})
gymnasium.register("threes/Game-v0", "threes.envs.seat:SeatEnv", kwargs={"game": "push"})
