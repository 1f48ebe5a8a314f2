"""Check that another Python's installed clockwidget serves a playable lesson, away from here.

python -m scripts.check_install PATH/TO/python
"""

import subprocess
import sys
import tempfile

from tests.support import servers
from tests.support.browser import Widget, chromium, watched_context


def main(python):
    where = [
        python,
        "-c",
        "import sys, clockwidget; print(clockwidget.__file__.startswith(sys.prefix))",
    ]
    assert subprocess.check_output(where, cwd=tempfile.gettempdir(), text=True).strip() == "True"
    faults = []
    with servers.clockwidget(python=python) as server, chromium() as browser:
        widget = Widget.at(watched_context(browser, faults), f"{server.address}?lesson=half-past")
        widget.click("minute-forward")
        assert "half past two" in widget.status.lower(), widget.status
    assert not faults, faults
    print(f"{python} serves a playable lesson")


if __name__ == "__main__":
    main(sys.argv[1])
