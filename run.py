"""Set clockwidget up in .venv, then run it or test it. All that this needs is Python 3.11 or later.

python run.py [ARGUMENTS]       the clockwidget command
python run.py test [ARGUMENTS]  the tests, with any arguments for pytest
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def create_environment():
    if importlib.util.find_spec("ensurepip") is None:
        sys.exit("This Python can't make an environment. On Debian: sudo apt install python3-venv")
    try:
        # A copy of a self-contained Python, such as uv's, can't find its own libraries.
        venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        output = (getattr(error, "output", None) or b"").decode(errors="replace")
        sys.exit(f"{sys.executable} could not make {ENVIRONMENT}: {error}\n{output}")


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
    if not any(ENVIRONMENT.glob("installed*")):
        create_environment()
    if subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("Installing failed. The message above says why. It needs the internet once.")
    stamp.write_text(digest)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an old Python meets first)
        sys.exit(f"clockwidget needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(ROOT)
        # Browser tests spend much of their time waiting, so there is one more worker than cores.
        workers = min(4, (os.cpu_count() or 1) + 1)
        command = [PYTHON, "-m", "pytest", "-n", str(workers), *arguments[1:]]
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
