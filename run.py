"""Set clockwidget up in .venv, then run it or test it. All that this needs is Python 3.11 or later.

python run.py [ARGUMENTS]       the clockwidget command
python run.py test [ARGUMENTS]  the tests, with any arguments for pytest
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras):
    """Install, unless that was already done from these same files."""
    sources = [ROOT / "pyproject.toml", *sorted((ROOT / "share").rglob("*.*"))]
    digest = hashlib.sha256(
        bytes(ROOT) + b"".join(file.read_bytes() for file in sources)
    ).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Setting up. The first time, this takes a minute or two.", file=sys.stderr, flush=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    try:
        if not any(ENVIRONMENT.glob("installed*")):
            venv.create(ENVIRONMENT, with_pip=True, clear=True)
        subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr, check=True)
    except subprocess.CalledProcessError:
        sys.exit(
            "Setting up failed. Check the message above and your connection, then run it again."
        )
    stamp.write_text(digest)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an old Python meets first)
        sys.exit(f"clockwidget needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses=4", *arguments[1:]]
    else:
        install("")
        command = [PYTHON, "-m", "clockwidget", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])
