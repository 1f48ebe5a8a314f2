"""A notebook open in real JupyterLab or Voilà, with a way to look at Python's state."""

import ast
import uuid

from tests.support.browser import CHROMEBOOK, POLL_EVERY, Widget
from tests.support.servers import wait_until, write_notebook

CANVAS_BYTES = """() => {
    const live = window.canvases.map((reference) => reference.deref()).filter(Boolean);
    return live.reduce((sum, canvas) => sum + canvas.width * canvas.height * 4, 0);
}"""
# ipycanvas keeps a canvas off the page for each one on it, so counting the page's would miss half.
TRACK_CANVASES = """
window.canvases = [];
const create = Document.prototype.createElement;
Document.prototype.createElement = function (...details) {
    const made = create.apply(this, details);
    if (made instanceof HTMLCanvasElement) window.canvases.push(new WeakRef(made));
    return made;
};
"""


class Lab:
    def __init__(self, server, context, *cells, route="lab/tree"):
        name = uuid.uuid4().hex
        write_notebook(server.folder / f"{name}.ipynb", "from clockwidget import *", *cells)
        self.page = context.new_page()
        route = route.replace("lab/", f"lab/workspaces/{name}/")
        self.page.goto(f"{server.address}{route}/{name}.ipynb")
        self.wait_for_kernel()
        self.command("notebook:run-all-cells")

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
            polling=POLL_EVERY,
        )

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
        )

    def widget(self, index=0):
        self.page.locator(".clockwidget").nth(index).scroll_into_view_if_needed()
        return Widget(self.page, index)

    def python(self, expression="None", code=""):
        reply = self.page.evaluate(
            """async ([code, value]) => {
                const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
                const request = kernel.requestExecute({ code, user_expressions: { value } });
                return (await request.done).content;
            }""",
            [code, expression],
        )
        assert reply["status"] == reply["user_expressions"]["value"]["status"] == "ok", reply
        return ast.literal_eval(reply["user_expressions"]["value"]["data"]["text/plain"])

    def shut_down(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


class Voila:
    """Voilà runs no code for a page, so the notebook answers questions through a text box."""

    _ANSWERER = """
import ipywidgets
question, answer = ipywidgets.Text(placeholder="question"), ipywidgets.Text(placeholder="answer")
question.observe(lambda change: setattr(answer, "value", repr(eval(change.new))), "value")
ipywidgets.VBox([question, answer], layout={"display": "none"})
"""

    def __init__(self, server, context, *cells, query=""):
        name = f"{uuid.uuid4().hex}.ipynb"
        write_notebook(server.folder / name, "from clockwidget import *", *cells, self._ANSWERER)
        self.page = context.new_page()
        self.page.goto(f"{server.address}voila/render/{name}{query}")

    def widget(self, index=0):
        return Widget(self.page, index)

    def python(self, expression):
        tag = uuid.uuid4().hex
        self.page.get_by_placeholder("question").evaluate(
            "(box, text) => { box.value = text; box.dispatchEvent(new Event('change', { bubbles: true })) }",
            f"({tag!r}, ({expression}))",
        )
        answer = self.page.get_by_placeholder("answer")
        wait_until(lambda: tag in answer.input_value())
        return ast.literal_eval(answer.input_value())[1]


class Stand(Voila):
    """One page for widget after widget, since loading a page costs more than most tests do."""

    _NOTEBOOK = """
import ipywidgets
stand = ipywidgets.VBox()
def show(*widgets):
    global shown
    for old in stand.children:
        old.close()
    stand.children = widgets
    shown = widgets and widgets[0]
stand
"""

    _NOTE_SPEAKERS = """
AudioContext = class extends AudioContext { constructor() { super(); window.testSpeakers = this } };
"""

    def __init__(self, server, context):
        context.add_init_script(self._NOTE_SPEAKERS)
        super().__init__(server, context, self._NOTEBOOK)

    def clear(self):
        self.python("show()")
        self.page.evaluate("void window.testSpeakers?.suspend()")  # Even silence costs CPU.

    def show(
        self, expression, *, query="", stored=None, viewport=CHROMEBOOK, reduced_motion="reduce"
    ):
        """A new widget, on a device that has only these items stored. Python knows it as `shown`."""
        self.page.locator(".clockwidget").wait_for(state="detached")
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.evaluate("items => void Object.assign(localStorage, items)", stored or {})
        self.page.evaluate("query => history.replaceState(null, '', `?${query}`)", query)
        self.page.set_viewport_size(viewport)
        self.page.emulate_media(reduced_motion=reduced_motion)
        self.python(f"show({expression})")
        return self.widget()
