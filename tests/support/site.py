"""The static site on the plainest of hosts: under a path, with no compression and no caching."""

import mimetypes
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch
from urllib.parse import urlsplit

from clockwidget.course.shipped import shipped_course
from clockwidget.hosts.server.notebooks import shipped_folder
from clockwidget.hosts.site import notes
from clockwidget.hosts.site.build import site_files
from clockwidget.hosts.site.runtime import runtime_files

PATH = "/school/year-2/"
IS_KEPT_FOR_OFFLINE = "navigator.serviceWorker.controller !== null"
HAS_SNAPSHOT = "caches.match('snapshot', { ignoreSearch: true }).then(Boolean)"


def until(page, promise):
    """Playwright's own waiting takes any promise for true."""
    for _ in range(1200):
        if page.evaluate(promise):
            return
        page.wait_for_timeout(50)
    raise TimeoutError(promise)


def kept(widget):
    until(widget.page, IS_KEPT_FOR_OFFLINE)
    until(widget.page, HAS_SNAPSHOT)
    return widget


def failure(page):
    """The kind of failure whose picture is on show, with its one button."""
    page.locator("#try-again").wait_for()
    assert page.locator("#loading .picture:visible").count() == 1
    assert page.locator("button:not([inert] *)").count() == 1
    return page.locator("#loading").get_attribute("data-failed")


class Build:
    """The site's files, and the two slow parts of making them, for a test to make a new version."""

    def __init__(self):
        self.runtime = runtime_files()
        self._pages = notes.pages(shipped_folder(), shipped_course())
        self.files = self.version_with({})

    def version_with(self, runtime_changes):
        with patch.object(notes, "pages", return_value=self._pages):
            return site_files(self.runtime | runtime_changes)


class Site:
    """A test may replace `files`, take the site down, or name files to be `cut_short`."""

    def __init__(self, files, port):
        self.files, self.port = files, port
        self.address = f"http://127.0.0.1:{port}{PATH}"
        self.is_up, self.cut_short = True, ()
        self.is_shared = False  # With other sites' pages, as GitHub Pages does.
        self.bytes_a_second, self.line = None, threading.Lock()  # All requests share one line.
        self.sent = []  # Each file's path, and the bytes of it that were sent.

    def asked_for(self, name):
        return [path for path, _ in self.sent if path.startswith(f"files/{name}-")]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        site, asked = self.server.site, urlsplit(self.path).path
        path = asked.removeprefix(PATH) or "index.html"
        if not site.is_up:
            self.close_connection = True
            return
        if path not in site.files:
            self.send_error(404)
            return
        content, tag = site.files[path], f'"{hash(site.files[path])}"'
        is_unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if is_unchanged else 200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0])
        self.send_header("Content-Length", len(content))
        self.send_header("ETag", tag)
        if site.is_shared:
            self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        if path.startswith(site.cut_short):
            content, self.close_connection = content[: len(content) // 2], True
        site.sent.append((path, 0 if is_unchanged else len(content)))
        if site.bytes_a_second:
            with site.line:
                time.sleep(len(content) / site.bytes_a_second)
        with suppress(OSError):  # The page may have gone.
            self.wfile.write(b"" if is_unchanged else content)

    def log_message(self, *_): ...


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_): ...  # A closing browser resets its connections.


@contextmanager
def hosted(files=None):
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.site = Site(files or Build().files, server.server_port)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.site
        finally:
            server.shutdown()
