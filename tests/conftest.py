import os
from pathlib import Path

from hypothesis import settings

ROOT = Path(__file__).parents[1]

# The servers and kernels that tests start must run this checkout, whichever one is installed.
os.environ["PYTHONPATH"] = os.pathsep.join(map(str, (ROOT, ROOT / "tests/support/left_out")))

settings.register_profile("quick", max_examples=100, deadline=None, derandomize=True, database=None)
settings.register_profile("thorough", max_examples=10_000, deadline=None, database=None)
settings.load_profile("quick")
