"""Programs and packages that only some tests need."""

import os

import pytest


def needs(found, what):
    """Skip without it, except in CI, where a skip would hide a test that never runs."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}")
    return found
