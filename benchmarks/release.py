"""The latest release's source, as a baseline to measure beside today's."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

RELEASE = "0c06d50"
PROJECT = Path(__file__).parents[1]


@contextmanager
def checked_out():
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=PROJECT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)
