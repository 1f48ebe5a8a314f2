"""Finds the folders in `kinds/` and `figures/`, so that a new one needs no line anywhere else."""

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Literal


def folder_modules(
    parent: Literal["kinds", "figures"], name: Literal["model", "view"]
) -> list[ModuleType]:
    """Import `model.py` or `view.py` from each folder that has one, in alphabetical order."""
    package = import_module(f"clockwidget.questions.{parent}")
    # On the static site the files are model.pyc and view.pyc.
    files = (file for path in package.__path__ for file in Path(path).glob(f"*/{name}.py*"))
    folders = sorted({file.parent.name for file in files})
    return [import_module(f"{package.__name__}.{folder}.{name}") for folder in folders]


def classes_in(modules: list[ModuleType], base: type) -> list[Any]:
    """The subclasses of `base` that these modules define, leaving out those that they import."""
    return [
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type)
        and value.__module__ == module.__name__
        and issubclass(value, base)
    ]


def by_name(named: list[tuple[Any, Any]]) -> dict[Any, Any]:
    """Refuse two folders that claim one name or one model, since one would hide the other."""
    found: dict[Any, Any] = {}
    for name, value in named:
        if found.setdefault(name, value) is not value:
            raise ImportError(f"Two folders of clockwidget.questions use the name {name!r}")
    return found


def missing_view(model: type, base: type) -> ImportError:
    file = model.__module__.removesuffix("model").replace(".", "/") + "view.py"
    return ImportError(f"{model.__name__} has no view. Give it a {base.__name__} in {file}")
