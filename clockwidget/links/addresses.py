"""Each host's class link. It is built from checked parts, so it never has a token or password."""

import re
from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from clockwidget.core.checks import quoted, short_text
from clockwidget.core.errors import UserError
from clockwidget.links.option import MAX_TEXT
from clockwidget.links.options import LinkOptions

MYBINDER = "https://mybinder.org"
# mybinder.org sends each browser to one of these, and each gets a repository ready for itself.
BINDER_MEMBERS = ("2i2c.mybinder.org", "bids.mybinder.org", "gesis.mybinder.org")
DEFAULT_PORT = 8866
DEFAULT_FOLDER = "clockwidget-notebooks"
NOTES_PAGE = "notes.html"  # The site's list of the notes for grown-ups.

_GITHUB = re.compile(
    r"(?:(?:[a-z+]+://)?(?:[^@/\s]+@)?(?:www\.)?github\.com[:/])?"
    r"([A-Za-z0-9][A-Za-z0-9-]*)/([\w.-]*\w[\w.-]*?)(?:\.git)?"
    r"(?:/(tree|blob|commits?|releases/tag)/([^?#\s]+)|/(?:releases|issues|pulls|tags|branches))?"
    r"/?(?:[?#].*)?",
    re.ASCII | re.IGNORECASE,
)
# A branch's name may have slashes in it, so a page's address doesn't say where that ends.
_WHOLE_REF = re.compile(r"main|master|HEAD|v?\d+(?:\.\d+)+|v\d+|[0-9a-f]{7,40}")
_OUR_FOLDERS = re.compile(
    r"/(?:benchmarks|binder|clockwidget|docs|notebooks|scripts|share|tests)(?:/|$)"
)
_SCHEME = re.compile(r"^(https?)(?:[:;]/{0,3}|/{1,2})", re.IGNORECASE)
_HOME = re.compile(r"^(?:~|\$HOME|/home/[^/]+)(?:/|$)")


@dataclass(frozen=True)
class Repository:
    """A GitHub repository, `OWNER/NAME`, at a tag, branch or commit."""

    name: str
    ref: str = "HEAD"

    @classmethod
    def parse(cls, text: str, ref: str = "") -> "Repository":
        """From `OWNER/NAME`, or any of GitHub's addresses for it."""
        match = _GITHUB.fullmatch(short_text("repository", text, MAX_TEXT).strip())
        if not match:
            # The text isn't repeated, since an address may have a password in it.
            raise UserError("link.repository")
        ref = short_text("tag", ref, MAX_TEXT).strip() or _ref_in(match[3], match[4] or "HEAD")
        if not re.fullmatch(r"\w[\w./+-]*", ref) or ".." in ref:
            raise UserError("link.tag")
        return cls(f"{match[1]}/{match[2].removesuffix('.git')}", ref)


def binder_link(
    options: LinkOptions, repository: Repository, binder: str = MYBINDER, *, notebook: str = ""
) -> str:
    page = quote(_page(options, "notebooks", notebook), safe="")
    return (
        f"{_server(binder)}/v2/gh/{repository.name}/{quote(repository.ref, safe='')}?urlpath={page}"
    )


def hub_link(
    options: LinkOptions, hub: str, folder: str = DEFAULT_FOLDER, *, notebook: str = ""
) -> str:
    """A JupyterHub signs each pupil in, then opens the notebooks in that pupil's own `folder`."""
    path = short_text("folder", folder, MAX_TEXT).strip().replace("\\", "/")
    parts = [part for part in _HOME.sub("", path).split("/") if part not in ("", ".")]
    parts = parts[:-1] if parts and parts[-1].endswith(".ipynb") else parts
    if ".." in parts or ":" in path:
        raise UserError("link.folder", value=quoted(folder))
    return f"{_server(hub)}/hub/user-redirect/{_page(options, quote('/'.join(parts)), notebook)}"


def local_link(options: LinkOptions, port: int | None = None) -> str:
    """The link to a clockwidget server on this computer."""
    return with_options(f"http://127.0.0.1:{port or DEFAULT_PORT}/", options)


def site_link(options: LinkOptions, site: str) -> str:
    """The link to a static site, given any of its pages, or its repository on GitHub."""
    origin, path = _origin_and_path(site, UserError("link.site"))
    if origin.lower().endswith(("//github.com", "//www.github.com")):
        owner, name = Repository.parse("/".join(path.split("/")[1:3])).name.split("/")
        origin = f"https://{owner.lower()}.github.io"
        path = "" if origin.endswith(f"//{name.lower()}") else f"/{name}"
    # Some hosts give no page for a folder, so an address that names a page goes on naming one.
    folder, pages = re.subn(r"/[^/]*\.html$", "", path)
    return with_options(f"{origin}{_quoted(folder)}/{'index.html' if pages else ''}", options)


def site_page(notebook: str) -> str:
    """The static site's page for one of the notebooks."""
    return "index.html" if notebook == "start.ipynb" else notebook.replace(".ipynb", ".html")


def with_options(address: str, options: LinkOptions) -> str:
    return with_query(address, options.query)


def with_query(address: str, query: str) -> str:
    return address + (query and ("&" if "?" in address else "?") + query)


def _page(options: LinkOptions, folder: str, notebook: str) -> str:
    """The path to the start page, or else to the `notebook` of this name in JupyterLab."""
    within = f"{folder}/" if folder else ""
    if not notebook:
        return with_options(f"voila/render/{within}start.ipynb", options)
    if options != LinkOptions(options.lesson):
        raise UserError("link.notebook_options")
    return f"lab/tree/{within}{notebook}"


def _ref_in(page: str | None, path: str) -> str:
    """The branch or tag in the address of one of GitHub's pages, without any folder or file."""
    first = path.partition("/")[0]
    if _WHOLE_REF.fullmatch(first):
        return first
    ref, *within = _OUR_FOLDERS.split(path.rstrip("/"), maxsplit=1)
    return ref.rsplit("/", 1)[0] if page == "blob" and not within else ref


def _server(address: str) -> str:
    """A Jupyter server's own address, given any page inside it, since that is what is pasted."""
    origin, path = _origin_and_path(address, UserError("link.address"))
    inside = r"/(?:hub|user|user-redirect|v2|lab|tree|voila|login)(?:/|$)|/notebooks/.*\.ipynb"
    return origin + _quoted(re.split(inside, path, maxsplit=1)[0])


def _quoted(path: str) -> str:
    return quote(unquote(path)).rstrip("/")


def _origin_and_path(address: str, mistyped: UserError) -> tuple[str, str]:
    """An address's origin and path, without any sign-in details or query."""
    address = _SCHEME.sub(r"\1://", short_text("address", address, MAX_TEXT).strip())
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host = parts.netloc.rpartition("@")[2]
        valid = (
            parts.scheme in ("http", "https")
            and parts.port != 0
            and re.fullmatch(r"[\w.:\[\]-]+", host)
            and not parts.path.startswith("//")  # What looks like the host is a mistyped scheme.
        )
    except ValueError:
        valid = False
    if not valid:
        raise mistyped
    return f"{parts.scheme}://{host}", parts.path
