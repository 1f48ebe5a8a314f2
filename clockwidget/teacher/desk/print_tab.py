"""The desk's printables."""

from clockwidget.activities.context import Context
from clockwidget.drawing.scenes.controls import button
from clockwidget.drawing.scenes.model import Stack, Words, stack
from clockwidget.language.catalogue import Catalogue, language_names
from clockwidget.teacher.desk.actions import Print
from clockwidget.teacher.desk.forms import Form, TabContent, destination_title, level_names
from clockwidget.teacher.desk.state import DeskState
from clockwidget.teacher.printing.paper import FOR_ONE_CHILD, PARTS, SINGLE_SHEETS

_OF_THE_GAME = ("all", "deck", "mat")


def print_tab(state: DeskState, context: Context) -> TabContent:
    wording, form, subject = context.wording, Form(state, context), state["subject"]
    subjects = {name: destination_title(name, context) for name in (*context.course, "play")}
    subjects |= {name: wording(f"desk.sheet_{name}") for name in SINGLE_SHEETS}
    fields = [form.menu("subject", subjects), form.languages(), form.papers()]
    if subject in SINGLE_SHEETS:
        fields += [form.text("code")] if subject in FOR_ONE_CHILD else []
        if subject == "take-home":
            usual = {"": wording("desk.home-language_usual")}
            fields.append(form.menu("home-language", usual | language_names()))
        downloads = [_download("sheet", "all", f"desk.about_{subject}", wording)]
    elif subject in context.course:
        fields += [form.text("sheet"), form.menu("sheet-level", level_names(wording))]
        fields.append(form.print_sizes())
        downloads = [_download(part, part, f"desk.about_part_{part}", wording) for part in PARTS]
    else:
        downloads = [
            _download(part, part, f"desk.about_part_{part}", wording) for part in _OF_THE_GAME
        ]
    return TabContent(fields, downloads, wording("desk.tab_print"))


def _download(name: str, part: str, about: str, wording: Catalogue) -> Stack:
    printing = button(wording, f"print-{name}", Print(part), "download", primary=part == "all")
    return stack("download", printing, Words(wording(about), "note"))
