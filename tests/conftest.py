import os
import pickle
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.site import Build
from tests.support.tools import needs

ROOT = Path(__file__).parents[1]

# The servers and kernels that tests start must run this checkout, whichever one is installed.
os.environ["PYTHONPATH"] = os.pathsep.join(map(str, (ROOT, ROOT / "tests/support/left_out")))
# With this set, each of the many kernels would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("quick", max_examples=100, deadline=None, derandomize=True, database=None)
settings.register_profile("thorough", max_examples=10_000, deadline=None, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """The slow browser tests go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "browser")


@pytest.fixture(scope="session")
def site_build(tmp_path_factory, worker_id):
    """The static site. The first worker to want it builds it for them all."""
    needs(shutil.which("npm"), "Node.js and npm")
    if worker_id == "master":  # There are no other workers.
        return Build()
    shared = tmp_path_factory.getbasetemp().parent / "site.pickle"
    # SQLite has the standard library's only file lock that works on every system.
    with closing(sqlite3.connect(shared.with_suffix(".lock"), timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not shared.exists():
            shared.write_bytes(pickle.dumps(Build()))
    return pickle.loads(shared.read_bytes())
