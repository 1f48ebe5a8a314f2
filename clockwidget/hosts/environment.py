"""Where this Python is running, as its environment tells. Hosts read it, and steps never do."""

import os
import re
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from clockwidget.links.addresses import MYBINDER, Repository, binder_link, with_options
from clockwidget.links.options import LinkOptions

ADDRESS_VARIABLE = "CLOCKWIDGET_ADDRESS"  # Our own server tells its kernels where it is.


def served_addresses() -> list[str]:
    """Where the server that runs this kernel can be reached, with the likeliest address first."""
    return os.environ.get(ADDRESS_VARIABLE, "").split()


def is_on_binder() -> bool:
    return any(name.startswith("BINDER_") for name in os.environ)


def binder_address() -> str:
    """The BinderHub that launched this kernel, if one did."""
    return os.environ.get("BINDER_LAUNCH_HOST", "")


def nearby_repository() -> Repository | None:
    """The repository that Binder launched, or else this folder's git remote."""
    launched = re.search(r"v2/gh/([^/]+/[^/]+)/([^?]+)", os.environ.get("BINDER_REQUEST", ""))
    try:
        if launched:
            return Repository.parse(launched[1], unquote(launched[2]))
        address = os.environ.get("BINDER_REPO_URL") or _git_remote()
        return Repository.parse(address) if "github.com" in address else None
    except ValueError:
        return None


def links_to_here(site: str = "") -> Callable[[LinkOptions], str] | None:
    """What makes lasting links to this static `site` or this kernel's host, if that is known."""
    if addresses := [site] if site else served_addresses():
        return partial(with_options, addresses[0])
    if repository := "BINDER_REQUEST" in os.environ and nearby_repository():
        return partial(binder_link, repository=repository, binder=binder_address() or MYBINDER)
    return None


def _git_remote() -> str:
    import subprocess  # The static site never runs git, so its pupils needn't download this.

    try:
        command = ["git", "config", "--get", "remote.origin.url"]
        return subprocess.run(command, capture_output=True, text=True, timeout=5).stdout.strip()
    except (OSError, subprocess.TimeoutExpired):
        return ""
