"""Programs and packages that only some tests need."""

import os
import re

import pytest


def needs(found, what):
    """Skip without it, except in CI, where a skip would hide a test that never runs."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}")
    return found


def without_the_class(link):
    """A command's link as it would be if it didn't ask who is playing."""
    return re.sub(r"[?&]class=on|%(3F|26)class%3Don", "", link)
