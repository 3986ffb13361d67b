"""How the server says no: a reason for programs, and a sentence for people."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field

from threes.catalogue import Text
from threes.errors import ThreesError
from threes.escaping import printable

Reason = Literal["invalid", "forbidden", "missing", "stale", "misfit", "large", "busy", "storage"]

STATUS: dict[Reason, int] = {
    "invalid": 400,
    "forbidden": 403,
    "missing": 404,
    "stale": 409,
    "misfit": 409,
    "large": 413,
    "busy": 429,
    "storage": 503,
}


class Refusal(ThreesError):
    def __init__(self, reason: Reason, message: Text) -> None:
        super().__init__(message)
        self.reason: Reason = reason

    def __reduce__(self) -> tuple[type["Refusal"], tuple[Reason, Text]]:
        return Refusal, (self.reason, self.args[0])


class Refused(BaseModel):
    """The answer to a request or a message that changed nothing."""

    type: Literal["refused"] = "refused"
    reason: Reason
    message: str
    entry: str | None = Field(default=None, description="The `id` of the message refused.")

    @classmethod
    def of(cls, error: ThreesError, entry: str | None = None) -> "Refused":
        reason = error.reason if isinstance(error, Refusal) else "invalid"
        return cls(reason=reason, message=printable(error), entry=entry)


def malformed(faults: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first thing that Pydantic found wrong, in one line."""
    place = ".".join(map(str, faults[0]["loc"]))[:80] or "message"
    return Refusal("invalid", f"{place}: {faults[0]['msg'][:200]}.")
