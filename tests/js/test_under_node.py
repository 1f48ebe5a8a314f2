"""The browser's logic, under Node with fake timers."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.tools import needs

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.test.js")))
def test_under_node(name):
    node = needs(shutil.which("node"), "Node.js 18 or later")
    command = [node, "--test", "--test-reporter=spec", FOLDER / name]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
