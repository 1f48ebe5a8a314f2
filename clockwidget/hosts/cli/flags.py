"""What the flags that several jobs share come to."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial

from clockwidget.activities.registry import destinations
from clockwidget.core.checks import whole_number
from clockwidget.core.errors import UserError
from clockwidget.course.shipped import shipped_course
from clockwidget.links import addresses
from clockwidget.links.clock_setup import CLOCK_OPTIONS
from clockwidget.links.material import Material
from clockwidget.links.options import LinkOptions
from clockwidget.teacher.printing.paper import FOR_ONE_CHILD

_FLAGS_OF = {
    "clock": CLOCK_OPTIONS,
    "quiz": ("times", "ask"),
    "test": ("lessons",),
    **dict.fromkeys(FOR_ONE_CHILD, ("code",)),
}


def port(options: argparse.Namespace) -> int:
    return (
        addresses.DEFAULT_PORT
        if options.port is None
        else whole_number("--port", options.port, 0, 65535)
    )


def link_options(options: argparse.Namespace) -> LinkOptions:
    course, material = shipped_course(), material_of(options)
    names = ("lang", "seed", "deal", "rules", "mode", "sound", "level", "faces", "class", "hand-in")
    lesson = None if material else options.lesson
    link = LinkOptions.of(destinations(course), course, lesson=lesson, **given(options, names))
    if material:
        return link.with_material(material)
    return link.with_details(given(options, CLOCK_OPTIONS), course)


def material_of(options: argparse.Namespace) -> Material | None:
    """None for a ready-made activity. Either way, a flag that is for another one is refused."""
    name = options.lesson or "start"
    typed = given(options, [flag for flags in _FLAGS_OF.values() for flag in flags])
    if misplaced := typed.keys() - {*_FLAGS_OF.get(name.strip().lower(), ())}:
        raise UserError("link.not_its_option", option=f"--{min(misplaced)}", lesson=name)
    return Material.from_command(name, typed, shipped_course())


def given(options: argparse.Namespace, names: Sequence[str]) -> dict[str, str]:
    return {name: text for name in names if (text := getattr(options, name, None)) is not None}


def linker(options: argparse.Namespace, notebook: str = "") -> Callable[[LinkOptions], str]:
    """What makes a link to the place where the class plays."""
    if options.local:
        if notebook:
            raise UserError("link.local_notebook")
        return partial(addresses.local_link, port=options.port and port(options))
    if options.site is not None:
        if notebook:
            raise UserError("link.site_notebook")
        return partial(addresses.site_link, site=options.site)
    if options.hub is not None:
        return partial(
            addresses.hub_link, hub=options.hub, folder=options.folder, notebook=notebook
        )
    nearby = None if options.repo else addresses.Repository.nearby()
    if not (options.repo or nearby):
        raise UserError("link.needs_repository")
    name, ref = (nearby.name, options.ref or nearby.ref) if nearby else (options.repo, options.ref)
    repository = addresses.Repository.parse(name, ref)
    return partial(
        addresses.binder_link, repository=repository, binder=options.binderhub, notebook=notebook
    )


def use_any_encoding() -> None:
    """An old console or a pipe may not have stars and blocks, which is no reason to stop."""
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")
