"""Every kind of question. A new kind is one more line in `_VIEWS`."""

from dataclasses import replace
from typing import Any

from clockwidget.language.catalogue import Catalogue
from clockwidget.questions.kinds.card import view as card
from clockwidget.questions.kinds.choose import view as choose
from clockwidget.questions.kinds.clockwise import view as clockwise
from clockwidget.questions.kinds.half_day import view as half_day
from clockwidget.questions.kinds.jumps import view as jumps
from clockwidget.questions.kinds.longer import view as longer
from clockwidget.questions.kinds.mark import view as mark
from clockwidget.questions.kinds.number import view as number
from clockwidget.questions.kinds.oclock import view as oclock
from clockwidget.questions.kinds.place import view as place
from clockwidget.questions.kinds.read import view as read
from clockwidget.questions.kinds.set_hands import view as set_hands
from clockwidget.questions.kinds.shade import view as shade
from clockwidget.questions.kinds.unit import view as unit
from clockwidget.questions.kinds.who_is_right import view as who_is_right
from clockwidget.questions.question import Kinds, Question
from clockwidget.questions.views import arranging, digit_boxes
from clockwidget.questions.views.view import Exercise, Panel, QuestionView, Showing

_VIEWS: tuple[QuestionView[Any], ...] = (
    card.CardView(),
    number.NumberView(),
    read.ReadView(),
    set_hands.SetHandsView(),
    choose.ChooseView(),
    oclock.OClockView(),
    half_day.HalfDayView(),
    place.PlaceView(),
    clockwise.ClockwiseView(),
    digit_boxes.TwoDigitsView(),
    digit_boxes.TwentyFourView(),
    shade.ShadeView(),
    arranging.OrderView(),
    arranging.MatchView(),
    who_is_right.WhoIsRightView(),
    longer.LongerView(),
    unit.UnitView(),
    mark.MarkView(),
    jumps.JumpsView(),
)
_BY_KIND = {view.model.kind: view for view in _VIEWS}

KINDS: Kinds = {kind: view.model for kind, view in _BY_KIND.items()}


def panel(showing: Showing) -> Panel:
    attempt = showing.attempt
    returns = attempt.done and not attempt.ended_wrong
    first = attempt.question
    question = first if returns and _BY_KIND[first.kind].shown_again_when_done else attempt.step
    shown = _BY_KIND[question.kind].screen(question, showing)
    motions = {"": (), "edit": shown.edit_motions}.get(showing.event, shown.motions)
    return replace(shown, motions=motions)


def exercise(question: Question[Any], wording: Catalogue) -> Exercise:
    """Paper asks for the whole answer at once, which is what a question's last step holds."""
    last = question.steps[-1]
    return _BY_KIND[last.kind].paper(last, wording)
