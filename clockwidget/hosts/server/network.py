"""The port that the server listens on, and the addresses by which a class can reach it."""

import errno
import ipaddress
import socket
from collections.abc import Iterable

from jupyter_client.localinterfaces import public_ips
from tornado.netutil import bind_sockets

from clockwidget.core.errors import UserError

_OUTSIDE_ADDRESS = ("198.51.100.1", 9)  # Reserved for examples, so it belongs to nobody.
_CLASSROOM_NETWORKS = [
    ipaddress.ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


def listen(ip: str, port: int) -> list[socket.socket]:
    try:
        return bind_sockets(port, ip)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError(
                "server.port_in_use", port=str(port), other=str(port % 65535 + 1)
            ) from None
        raise UserError("server.listen", ip=ip, port=str(port), cause=error.strerror) from None


def hosts_of(bound: str) -> list[str]:
    """The hosts to put in a link to a server on this address, with the likeliest first."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return [f"[{bound}]" if ":" in bound else bound]
    return likeliest_first(public_ips(), _default_route()) or ["127.0.0.1"]


def likeliest_first(addresses: Iterable[str], default_route: str | None) -> list[str]:
    """This computer's addresses, with the one that a class is likeliest to reach first.

    The system's own order often starts with Docker's, a virtual machine's or an unplugged cable's.
    """

    def rank(address: str) -> tuple[bool, bool, list[bool]]:
        parsed = ipaddress.ip_address(address)
        outside = [parsed not in network for network in _CLASSROOM_NETWORKS]
        return parsed.is_link_local, address != default_route, outside

    return sorted(dict.fromkeys([*addresses, *filter(None, [default_route])]), key=rank)


def _default_route() -> str | None:
    """This computer's address on its usual network. Connecting by UDP sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_OUTSIDE_ADDRESS)
        except OSError:
            return None
        return str(probe.getsockname()[0])
