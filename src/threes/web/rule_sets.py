"""These routes keep a device's sets of rules, and read one that has come as a link."""

from pydantic import BaseModel, Field

from threes.games.settings import Value
from threes.hosted.arrangement import Frozen
from threes.present.labels import house_rule_labels
from threes.record.rule_set import RuleSet
from threes.record.shelf import NameTaken, Shelf
from threes.registry import game_named
from threes.web.limits import BLOCK
from threes.web.routing import Call, Routes

routes = Routes()


class RuleSetView(BaseModel):
    name: str
    game: str
    title: str = Field(description="The game's.")
    settings: dict[str, str]
    house_rules: list[str] = Field(description="As its rulebook has them.")
    link: str = Field(description="It follows `#rules?` in the page's address.")
    text: str = Field(description="A file for `--rules`.")
    file_name: str

    @classmethod
    def of(cls, one: RuleSet) -> "RuleSetView":
        same = {key: getattr(one, key) for key in ("name", "settings", "link", "text", "file_name")}
        labels = house_rule_labels(one.rules)
        return cls(game=one.game.name, title=one.game.title, house_rules=labels, **same)


class RuleSets(BaseModel):
    sets: list[RuleSetView] = Field(description="The latest to be kept come first.")
    taken: bool = Field(default=False, description="Nothing was kept: other rules have the name.")


class SetName(Frozen):
    game: str
    name: str


class NewSet(SetName):
    settings: dict[str, Value]
    instead_of: list[str] = Field(default=[], max_length=2, description="These sets are removed.")


@routes.get("/rules")
def list_sets(call: Call) -> RuleSets:
    return RuleSets(sets=[*map(RuleSetView.of, Shelf(call.owner()).sets())])


@routes.post("/rules")
def keep_set(call: Call, body: NewSet) -> RuleSets:
    new = RuleSet.of(body.name, game_named(body.game), body.settings)
    if not call.keeper:
        call.rooms.imports.spend(call.address, BLOCK)
    try:
        Shelf(call.owner()).keep(new, body.instead_of)
    except NameTaken:
        return RuleSets(sets=list_sets(call).sets, taken=True)
    return list_sets(call)


@routes.post("/rules/remove")
def remove_set(call: Call, body: SetName) -> RuleSets:
    Shelf(call.owner()).remove(game_named(body.game), body.name)
    return list_sets(call)


@routes.get("/rules/link")
async def read_link(call: Call, link: str) -> RuleSetView:
    """Nothing is kept."""
    return RuleSetView.of(RuleSet.linked(link))
