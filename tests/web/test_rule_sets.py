"""Each device keeps its own sets of rules, and any can read another's link."""

from tests.web.kit.devices import get, request, token_of
from threes.record.shelf import Shelf


def cookie(name):
    return {"Cookie": f"threes-token={token_of(name)}"}


def keep(server, name, target, **more):
    body = {"game": "push", "name": name, "settings": {"target": target}, **more}
    return request(server, "POST", "/api/rules", json=body, headers=cookie("Ann")).json()


def test_a_set_is_its_devices_alone_and_is_replaced_only_when_asked(server):
    (ours,) = keep(server, "Ours", 50)["sets"]
    assert keep(server, "OURS", 60) == {"sets": [ours], "taken": True}
    assert "target must be" in keep(server, "Other", 0)["message"]
    server.restart()
    assert get(server, "/api/rules", headers=cookie("Ann")).json()["sets"] == [ours]
    assert get(server, "/api/rules", headers=cookie("Bob")).json()["sets"] == Shelf().sets() == []
    assert get(server, "/api/rules/link", params={"link": ours["link"]}).json() == ours
    (new,) = keep(server, "OURS", 60, instead_of=["ours"])["sets"]
    assert (new["name"], new["house_rules"]) == ("OURS", ["Target: 60"])


def test_the_longest_name_fits_in_a_qr_code(server):
    link = f"http://192.168.1.2:8333/#rules?{keep(server, '🎲' * 40, 50)['sets'][0]['link']}"
    assert (
        get(server, "/api/qr", params={"link": link})
        .headers["content-type"]
        .startswith("image/svg")
    )
    assert get(server, "/api/qr", params={"link": link * 3}).status_code == 400
