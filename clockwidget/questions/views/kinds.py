"""Shows any question with its kind's view. Importing this fails if a kind has no view."""

from dataclasses import replace
from typing import Any

from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.discovery import by_name, classes_in, folder_modules, missing_view
from clockwidget.questions.question import Question, all_kinds
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing


def _find_views() -> dict[str, QuestionView[Any]]:
    classes = classes_in(folder_modules("kinds", "view"), QuestionView)
    views = by_name([(view.model.kind, view()) for view in classes])
    for kind, model in all_kinds().items():
        if kind not in views:
            raise missing_view(model, QuestionView)
    return views


_VIEWS = _find_views()


def panel(showing: Showing) -> Panel:
    """The current step on the screen, with the motions that suit what has just happened."""
    attempt = showing.attempt
    returns = attempt.done and not attempt.ended_wrong
    first = attempt.question
    question = first if returns and _VIEWS[first.kind].shown_again_when_done else attempt.step
    shown = _VIEWS[question.kind].screen(question, showing)
    motions = {"": (), "edit": shown.edit_motions}.get(showing.event, shown.motions)
    return replace(shown, motions=motions)


def exercise(question: Question[Any], wording: Catalogue) -> Exercise:
    """A question on paper. Paper asks for the whole answer at once, as the last step does."""
    first, last = question, question.steps[-1]
    if first.kind == "read":  # Its line has room for the a.m. or p.m. that would follow.
        last = first
    return _VIEWS[last.kind].paper(last, wording)
