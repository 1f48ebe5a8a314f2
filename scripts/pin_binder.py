"""Binder's exact versions. They must fit on top of the Jupyter that repo2docker installs first.

python -m scripts.pin_binder          rewrite binder/requirements.txt, which needs uv
python -m scripts.pin_binder --base   print what repo2docker installs and the pins leave, for pip
"""

import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

BINDER = Path(__file__).parents[1] / "binder"
# Without a comment line, repo2docker can misread this file's encoding.
HEADER = "# Exact versions for Binder, written by scripts/pin_binder.py.\n"
OLDEST_PYTHON = "3.11"  # So that CI can install the very same pins on each supported Python.
# repo2docker installs Notebook, which needs the JupyterLab of its own release. So both are pinned.
ALSO_PINNED = "notebook"
# The rest of what repo2docker asks conda for, with the name by which pip knows each.
BASE = {
    "jupyter-offlinenotebook": "jupyter-offlinenotebook",
    "jupyter-resource-usage": "jupyter-resource-usage",
    "jupyterhub-singleuser": "jupyterhub",
}


def base_pins():
    python = (BINDER / "runtime.txt").read_text().strip().removeprefix("python-")
    lock = files("repo2docker") / f"buildpacks/conda/environment.py-{python}-linux-64.lock"
    versions = dict(re.findall(r"/([\w.-]+)-([^-/]+)-[^-/]+\.(?:conda|tar\.bz2)", lock.read_text()))
    return "\n".join(f"{name}=={versions[package]}" for package, name in BASE.items())


def main():
    command = ["uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    command += ["--python-version", OLDEST_PYTHON, "--python-platform", "x86_64-manylinux_2_28"]
    command += ["pyproject.toml", "-"]
    pins = subprocess.check_output(command, input=ALSO_PINNED, cwd=BINDER.parent, text=True)
    (BINDER / "requirements.txt").write_text(f"{HEADER}{pins}.\n")


if __name__ == "__main__":
    if "--base" in sys.argv:
        print(base_pins())
    else:
        main()
