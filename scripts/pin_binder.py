"""Rewrite binder/requirements.txt with the newest versions that fit pyproject.toml. It needs uv.

python -m scripts.pin_binder
"""

import subprocess
from pathlib import Path

BINDER = Path(__file__).parents[1] / "binder"
# Without a comment line, repo2docker can misread this file's encoding.
HEADER = "# Exact versions for Binder, written by scripts/pin_binder.py.\n"
OLDEST_PYTHON = "3.11"  # So that CI can install the very same pins on each supported Python.


def main():
    command = ["uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate", "pyproject.toml"]
    command += ["--python-version", OLDEST_PYTHON, "--python-platform", "x86_64-manylinux_2_28"]
    pins = subprocess.check_output(command, cwd=BINDER.parent, text=True)
    (BINDER / "requirements.txt").write_text(f"{HEADER}{pins}.\n")


if __name__ == "__main__":
    main()
