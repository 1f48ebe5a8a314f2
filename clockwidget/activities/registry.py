"""Every screen that children use. A new one is one more line here."""

from typing import Any

from clockwidget.activities.activity import Activity
from clockwidget.activities.clock import view as clock
from clockwidget.activities.last_card import view as last_card
from clockwidget.activities.lesson import view as lesson
from clockwidget.activities.menu import view as menu
from clockwidget.activities.partners import view as partners
from clockwidget.activities.placement import view as placement
from clockwidget.activities.review import view as review
from clockwidget.activities.solitaire import view as solitaire
from clockwidget.activities.will_i_win import view as will_i_win
from clockwidget.activities.xray import view as xray

# The menu and the desk list destinations in this order.
CHILDRENS_ACTIVITIES: tuple[Activity[Any], ...] = (
    menu.ACTIVITY,
    placement.ACTIVITY,
    review.ACTIVITY,
    solitaire.ACTIVITY,
    partners.ACTIVITY,
    clock.ACTIVITY,
    lesson.ACTIVITY,
    will_i_win.ACTIVITY,
    last_card.ACTIVITY,
    xray.ACTIVITY,
)
