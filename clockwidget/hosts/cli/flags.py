"""The flags that several jobs share: those of a link's options, and of where it leads."""

import argparse
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial

from clockwidget.core.checks import whole_number
from clockwidget.core.errors import UserError
from clockwidget.course.shipped import shipped_course
from clockwidget.hosts import environment
from clockwidget.hosts.sessions import shipped_screens
from clockwidget.learner.classes import NO_NAME
from clockwidget.links import addresses
from clockwidget.links.material import Material
from clockwidget.links.option import Offer, Option
from clockwidget.links.options import DESTINATIONS_OPTIONS, MENU, OPTIONS, LinkOptions
from clockwidget.teacher.printing.paper import FOR_ONE_CHILD

# The flags that only one activity or sheet takes.
_FLAGS_OF = {
    **{name: [each.name for each in options] for name, options in DESTINATIONS_OPTIONS.items()},
    **{name: ["code"] for name in FOR_ONE_CHILD},
}
_ALL_OWN_FLAGS = [flag for flags in _FLAGS_OF.values() for flag in flags]


def add_link_flags(
    job: argparse.ArgumentParser,
    options: Iterable[Option],
    by_destination: Mapping[str, Collection[Option]],
) -> None:
    """A flag for each link option. Destinations share a flag where their options share a name."""
    helps = {each.name: [_help(each)] for each in options if each.help is not None}
    for destination, own_options in by_destination.items():
        for each in own_options:
            if each.help is not None:
                helps.setdefault(each.name, []).append(f"for the {destination}: {_help(each)}")
    for name, texts in helps.items():
        job.add_argument(f"--{name}", dest=name, metavar="VALUE", help="; ".join(texts))


def _help(option: Option) -> str:
    screens = shipped_screens()
    values = ", ".join(map(str, option.allowed(Offer(screens.destinations, screens.course))))
    return f"{option.help} ({values})" if option.help and values else option.help or values


def port(options: argparse.Namespace) -> int:
    return (
        addresses.DEFAULT_PORT
        if options.port is None
        else whole_number("--port", options.port, 0, 65535)
    )


def link_options(options: argparse.Namespace) -> LinkOptions:
    """A class link's options. It asks who is playing, unless it is to a notebook, which can't."""
    screens, material = shipped_screens(), material_of(options)
    typed = given(options, [*OPTIONS, *_ALL_OWN_FLAGS]) | ({"lesson": ""} if material else {})
    link = LinkOptions.of(screens.destinations, screens.course, **typed)
    if link.school_class is None and not getattr(options, "notebook", False):
        link = replace(link, school_class=NO_NAME)
    return link.with_material(material) if material else link


def material_of(options: argparse.Namespace) -> Material | None:
    """The teacher's own material that LESSON names, if any. It refuses another activity's flag."""
    name = options.lesson or MENU
    typed = given(options, _ALL_OWN_FLAGS)
    if misplaced := typed.keys() - {*_FLAGS_OF.get(name.strip().lower(), ())}:
        raise UserError("link.not_its_option", option=f"--{min(misplaced)}", lesson=name)
    return Material.from_command(name, typed, shipped_course())


def given(options: argparse.Namespace, names: Iterable[str]) -> dict[str, str]:
    """The texts of those of these flags that were given."""
    return {name: text for name in names if (text := getattr(options, name, None)) is not None}


def linker(options: argparse.Namespace, notebook: str = "") -> Callable[[LinkOptions], str]:
    """What makes a link to the place where the class plays."""
    if options.local:
        if notebook:
            raise UserError("link.local_notebook")
        running = [] if options.port else environment.served_addresses()
        if running:
            return partial(addresses.with_options, running[0])
        return partial(addresses.local_link, port=options.port and port(options))
    if options.site is not None:
        if notebook:
            raise UserError("link.site_notebook")
        return partial(addresses.site_link, site=options.site)
    if options.hub is not None:
        return partial(
            addresses.hub_link, hub=options.hub, folder=options.folder, notebook=notebook
        )
    nearby = None if options.repo else environment.nearby_repository()
    if not (options.repo or nearby):
        raise UserError("link.needs_repository")
    name, ref = (nearby.name, options.ref or nearby.ref) if nearby else (options.repo, options.ref)
    repository = addresses.Repository.parse(name, ref)
    return partial(
        addresses.binder_link, repository=repository, binder=options.binderhub, notebook=notebook
    )


def use_any_encoding() -> None:
    """Print `?` for the stars and blocks that an old console or a pipe doesn't have."""
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")
