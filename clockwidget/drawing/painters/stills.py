"""How a game, a time and a simulation show in a notebook."""

from pathlib import Path
from typing import TYPE_CHECKING

from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time
from clockwidget.core.checks import flag
from clockwidget.drawing.art import charts
from clockwidget.drawing.painters.files import save_picture
from clockwidget.drawing.painters.svg import svg
from clockwidget.drawing.scenes.clock import BOTH_HANDS, Clock, pin
from clockwidget.drawing.scenes.model import flattened
from clockwidget.drawing.scenes.table import SIZE, Table
from clockwidget.drawing.shapes import Picture
from clockwidget.engine import odds
from clockwidget.engine.game import Game
from clockwidget.language.catalogue import catalogue
from clockwidget.language.game_words import game_summary
from clockwidget.language.telling import hands_description, time_sentence

if TYPE_CHECKING:
    from clockwidget.engine.simulation import Simulation


def game_svg(game: Game) -> str:
    table = Table(game)
    glow = [table.glow(game.source)] if game.source else []
    return svg(
        flattened(SIZE, SIZE, [*table.sprites(), *glow]), game_summary(game, catalogue("en"))
    )


def time_svg(time: Time) -> str:
    picture = flattened(SIZE, SIZE, Clock(Hands.at(time)).sprites())
    return svg(picture, time_sentence(time, catalogue("en")), 240)


def save_time(time: Time, path: str | Path, *, hands: bool) -> None:
    """Save a clock, described by its hands so that a slide's notes don't give the time away."""
    wording, shown = catalogue("en"), BOTH_HANDS if flag("hands", hands) else ()
    clock = Clock(Hands.at(time), shown=shown)
    picture = flattened(SIZE, SIZE, (*clock.sprites(), *([] if hands else [pin(clock.scale)])))
    description = hands_description(Hands.at(time), wording) if hands else wording("clock.blank")
    save_picture(picture, description, path)


def simulation_svg(result: "Simulation") -> str:
    wording = catalogue("en")
    exact = odds.win_chance(result.suits, rules=result.rules)
    trail = [*result.trail, (result.games, result.wins)] if result.games else []
    rate = charts.rate_chart(trail, exact, wording)
    lengths = charts.lengths_chart(
        result.lengths, odds.cards_turned(result.suits, rules=result.rules), wording
    )
    offset = charts.HEIGHT / 2 + 10
    both = Picture(charts.WIDTH, 4 * offset, (rate.at(0, -offset), lengths.at(0, offset)))
    turned = sum(cards * games for cards, games in enumerate(result.lengths)) / max(1, result.games)
    description = wording(
        "chart.summary",
        wins=wording.count(result.wins),
        games=wording.count(result.games),
        rate=f"{result.win_rate:.2%}",
        exact=f"{float(exact):.2%}",
        turned=f"{turned:.1f}",
    )
    return svg(both, description, 560)
