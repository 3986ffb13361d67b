"""Values that are worked out when they are first asked for, many at a time, and then kept."""

from collections.abc import Callable

import numpy as np

from threes.solver.arrays import Arrays, Floats, Ints
from threes.solver.streams import new_streams

MOST_KEPT = 4_000_000  # Figures. Beyond this, all are forgotten.


class Known:
    """A situation is filed under a hash of 64 bits. `arrays` is only ever replaced, for threads."""

    def __init__(self, figures: int, solved: Arrays) -> None:
        self._blank: Arrays = {"keys": np.zeros(1, np.uint64), "values": np.zeros((1, figures))}
        self.arrays = solved if "keys" in solved else self._blank

    def new(self, situations: Ints) -> Ints:
        """This finds one row of each situation that is not known yet."""
        keys, rows = np.unique(_keys(situations), return_index=True)
        known = self.arrays["keys"]
        return np.asarray(rows[known[np.searchsorted(known, keys, "right") - 1] != keys])

    def get(self, situations: Ints, work_out: Callable[[Ints], Floats]) -> Floats:
        """`work_out` is given a row of each new situation, and may ask for others in turn."""
        keys, rows, kinds = np.unique(_keys(situations), return_index=True, return_inverse=True)
        known = self.arrays
        places = np.searchsorted(known["keys"], keys, "right") - 1
        values, new = known["values"][places], known["keys"][places] != keys
        if new.any():
            values[new] = work_out(rows[new])
            known = self.arrays if self.arrays["values"].size < MOST_KEPT else self._blank
            places = np.searchsorted(known["keys"], keys[new])
            self.arrays = {
                name: np.insert(known[name], places, part[new], axis=0)
                for name, part in (("keys", keys), ("values", values))
            }
        return np.asarray(values[kinds])


def _keys(situations: Ints) -> Ints:
    weights = new_streams(0, 1, situations.shape[1] + 1)
    return np.asarray(situations.astype(np.int64).view(np.uint64) @ weights[1:] + weights[0])
