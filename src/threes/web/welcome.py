"""What `threes serve` prints: where the table is, and what to check if a phone cannot join."""

import io
import re
from ipaddress import IPv4Address

import ifaddr
import segno

from threes.catalogue import say

# Adapters that lead to containers, virtual machines or tunnels, and not to the room's Wi-Fi.
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|vir|vmnet|vmware|vbox|hyper-v|lx[cd]|cni|podman"
    r"|tun|tap|^wg|wireguard|^zt|zerotier|tailscale|ppp|ipsec|vpn"
)
_WIFI = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11")
_CABLE = re.compile(r"^en|^eth|ethernet")


def local_addresses(port: int) -> list[str]:
    """This computer's addresses on its networks, likeliest first. No connection is opened."""
    found = {
        IPv4Address(ip.ip): _unlikeliness(adapter.nice_name.lower())
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    usable = (ip for ip in found if not (ip.is_loopback or ip.is_link_local))
    ranked = sorted(usable, key=lambda ip: (found[ip], not ip.is_private, ip.packed[0] != 192))
    return [f"http://{ip}:{port}/" for ip in ranked]


def _unlikeliness(adapter: str) -> tuple[bool, bool, bool]:
    """No list names every tunnel, so known kinds of real adapter also go before unknown ones."""
    return bool(_VIRTUAL.search(adapter)), not _WIFI.search(adapter), not _CABLE.search(adapter)


def welcome(port: int, addresses: list[str] | None, keeper_key: str, encoding: str) -> str:
    """`addresses` is None when the server listens on this computer only."""
    here = f"http://localhost:{port}/"
    if addresses is None:
        lines = [say("serve-ready", address=here), say("serve-this-computer-only")]
    elif not addresses:
        lines = [say("serve-ready", address=here), say("serve-no-network")]
    else:
        lines = [
            _qr_code(addresses[0], encoding),
            say("serve-ready", address=addresses[0]),
            say("serve-scan", address=here),
            "",
            say("serve-if-no-connection", port=str(port)),
            *("  " + say("serve-other-address", address=other) for other in addresses[1:]),
            "",
        ]
    link = f"{here}api/keeper?key={keeper_key}"
    return "\n".join([*lines, say("serve-private-link", link=link), say("serve-how-to-stop")])


def _qr_code(address: str, encoding: str) -> str:
    drawing = io.StringIO()
    blocks = "▀▄█".encode(encoding, "ignore").decode(encoding) == "▀▄█"
    segno.make_qr(address).terminal(drawing, compact=blocks, border=2)
    return drawing.getvalue()
