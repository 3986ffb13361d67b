"""`threes serve` and `threes verify`: the web table, and the check on its dice."""

from typing import Annotated

import typer

from threes.catalogue import say
from threes.cli.options import Json, OwnGames
from threes.cli.output import show_json, warn


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port to listen on.")
    ] = 3333,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on the same network join.")
    ] = False,
    own: OwnGames = None,
) -> None:
    """Host the web table, for everyone's phones."""
    from threes.web import server

    server.serve(port, lan)


def verify(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, or - for standard input.")],
    own: OwnGames = None,
    as_json: Json = False,
) -> None:
    """Check a web game's dice against the commitment made before it began."""
    from threes.record.read import load_record
    from threes.table.proof import verified

    record = load_record(file)
    proof, dice = verified(record), sum(record.dice_rolled)
    if as_json:
        facts = {"dice": dice, "commitment": proof.commitment, "entropy": proof.entropy}
        show_json({"verified": True, **facts})
        warn(say("serve-what-it-proves"))
        return
    print(say("serve-verified", dice=dice))
    print(say("serve-what-it-proves"))
    print(say("serve-compare"))
    added = [say("serve-randomness", digits=entropy) for entropy in proof.entropy]
    print(" ", say("serve-commitment", digits=proof.commitment))
    for line in added or [say("serve-no-randomness")]:
        print(" ", line)
