"""What a client may send. The docstrings are published at `/openapi.json`."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from threes.catalogue import Message
from threes.games.base import MAX_SEATS
from threes.hosted.arrangement import Frozen, Options
from threes.hosted.refusal import Refusal, malformed
from threes.web.limits import MAX_MESSAGE

TOKEN = r"^[0-9a-f]{32,64}$"

Token = Annotated[
    str,
    Field(
        pattern=TOKEN,
        description="At least 128 random bits that a device makes up once, and tells no one else.",
    ),
]
Version = Annotated[int, Field(description="The version of the table that this answers.")]
EntryId = Annotated[
    str | None,
    Field(
        pattern=r"^[0-9A-Za-z_-]{1,64}$",
        description="Made up by the sender. A message sent again with it is applied only once.",
    ),
]
StartingPoints = Annotated[int | None, Field(description="A score or stack; null for the usual.")]

Supplied = Annotated[
    tuple[str, ...],
    Field(description="The words of each turn that a correction's `preview` has asked for."),
]


class Person(Frozen):
    """Someone who plays on the host's device."""

    name: str


class BotKind(Frozen):
    """A bot, as a rulebook lists it."""

    bot: str


class NewTable(Frozen):
    """A table to create. The token's device is its host."""

    token: Token
    options: Options
    after: str | None = Field(default=None, description="A finished table to bring players from.")
    as_asked: bool = Field(default=False, description="Give an existing rematch these options.")
    players: list[Person | BotKind] = Field(
        default=[], max_length=MAX_SEATS, description="Seated in this order, unless it is `after`."
    )
    start: bool = Field(
        default=False,
        description="Start without a lobby: when the host sends `entropy`, or now with real dice.",
    )
    id: EntryId = Field(default=None, description="The same request with it gets the same table.")


class Identity(Frozen):
    """A device's token or, if it has lost it, null."""

    token: Token | None = None


class Hello(Frozen):
    """The first message on a socket. Without a token, a client can only watch."""

    type: Literal["hello"]
    token: Token | None = None
    unattended: bool = Field(default=False, description="Nobody is looking, so a bot plays on.")


class Ping(Frozen):
    """Asks for a `pong`, since a browser cannot otherwise tell that a connection has died."""

    type: Literal["ping"]


class Sit(Frozen):
    """Takes a seat before the start. A device may take several."""

    type: Literal["sit"]
    name: str


class AddBot(Frozen):
    """The host seats a bot."""

    type: Literal["bot"]
    kind: str


class Unseat(Frozen):
    """Empties a seat before the start: the sender's own or, for the host, any."""

    type: Literal["unseat"]
    name: str


class Order(Frozen):
    """The host sets the order of play or, without `names`, has the server roll for it."""

    type: Literal["order"]
    names: list[str] | None = None


class SetOptions(Frozen):
    """The host changes the game, its rules or how it is played, before the start."""

    type: Literal["options"]
    options: Options
    id: EntryId = Field(default=None, description="It comes back in an `accepted` or a `refused`.")


class HeadStarts(Frozen):
    """The host gives these players their head starts, before the start. The others keep theirs."""

    type: Literal["head-starts"]
    points: dict[str, int] = Field(description="By name.")


class Entropy(Frozen):
    """A player's device, having seen the commitment, adds its own randomness to the dice."""

    type: Literal["entropy"]
    entropy: str = Field(pattern=r"^[0-9a-f]{32}$")


class Start(Frozen):
    """The host starts the game or, once the lobby has stood still for a minute, any player."""

    type: Literal["start"]


class MakeMove(Frozen):
    """A move in the record's words. With real dice, also the faces rolled, or `score 7`."""

    type: Literal["move"]
    version: Version
    words: str
    id: EntryId = None


class Undo(Frozen):
    """Takes back the latest entry, correction, coming or going, which `game.undo` names."""

    type: Literal["undo"]
    version: Version
    id: EntryId = None


class Correct(Frozen):
    """Rewrites a turn of real dice. Refused as `misfit` if later turns change, unless `drop`."""

    type: Literal["correct"]
    version: Version
    turn: int = Field(description="Counts the game's turns from 0.")
    words: str
    supplied: Supplied = ()
    drop: bool = False
    id: EntryId = None


class AskPreview(Frozen):
    """Asks what an entry of real dice would do or, given a `turn`, a correction."""

    type: Literal["preview"]
    version: Version
    words: str
    turn: int | None = None
    supplied: Supplied = ()
    draft: bool = Field(default=False, description="A correction's last turn may be unfinished.")


class Claim(Frozen):
    """Asks for a player's seat to be moved to this device."""

    type: Literal["claim"]
    name: str


class HandOver(Frozen):
    """Hands on one's own seat or an absent player's, or answers a claim to it."""

    type: Literal["hand"]
    name: str
    to: Literal["bot", "player", "claimant", "refuse"]


class Read(Frozen):
    """Says that the player has read the `notices` and any answer to a claim."""

    type: Literal["read"]


class Hurry(Frozen):
    """A player has the bots play quickly, until a person is next to move."""

    type: Literal["hurry"]


class AskToJoin(Frozen):
    """Asks the players of a started game for a new seat. The table's `claim` has their answer."""

    type: Literal["ask-to-join"]
    name: str
    id: EntryId = None


class Admit(Frozen):
    """A player lets in one of the table's `joiners`."""

    type: Literal["admit"]
    name: str
    id: EntryId = None


class Decline(Frozen):
    """A player says no to one of the table's `joiners`."""

    type: Literal["decline"]
    name: str
    id: EntryId = None


class AddPlayer(Frozen):
    """A player adds someone to a started game, to play on the same device."""

    type: Literal["add"]
    name: str
    points: StartingPoints = None
    id: EntryId = None


class AddLateBot(Frozen):
    """A player adds a bot to a started game."""

    type: Literal["add-bot"]
    kind: str
    points: StartingPoints = None
    id: EntryId = None


class Leave(Frozen):
    """Takes a player out of a started game, as their seat's `may_leave` allows."""

    type: Literal["leave"]
    name: str
    id: EntryId = None


class Rename(Frozen):
    """A player changes anyone's name, for the whole of a started game."""

    type: Literal["rename"]
    name: str
    to: str
    id: EntryId = None


class EndGame(Frozen):
    """A player ends the game early."""

    type: Literal["end"]
    winners: list[int] = Field(description="The game's `leaders`. Any others make it `stale`.")
    id: EntryId = None


class Reveal(Frozen):
    """A player asks for the dice's secret after an early end, which then cannot be undone."""

    type: Literal["reveal"]


class AskHint(Frozen):
    """Asks for a `hint` or, given `words`, for a `verdict` on that move before making it."""

    type: Literal["hint"]
    version: Version
    words: str | None = None


Arranging = Sit | AddBot | Unseat | Order | SetOptions | HeadStarts | Entropy | Start
Seating = Arranging | Claim | HandOver | Reveal
Joining = AskToJoin | Decline
Coming = Admit | AddPlayer | AddLateBot | Leave | Rename | EndGame
Playing = MakeMove | Undo | Correct
ClientMessage = (
    Hello | Ping | Read | Hurry | Seating | Playing | Joining | Coming | AskHint | AskPreview
)

CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)


def read_message(text: str | None) -> ClientMessage:
    if text is None:
        raise Refusal("invalid", "A message is JSON text, not bytes.")
    if len(text.encode()) > MAX_MESSAGE:
        raise Refusal("large", Message("server-message-too-large", most=MAX_MESSAGE))
    try:
        return CLIENT_MESSAGE.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None
