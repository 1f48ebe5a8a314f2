"""How a game, a time and a simulation show in a notebook."""

from typing import TYPE_CHECKING

from clockwidget.clock.hands import Hands
from clockwidget.clock.time import Time
from clockwidget.engine import odds
from clockwidget.engine.game import Game
from clockwidget.language.catalogue import catalogue
from clockwidget.language.table import game_summary
from clockwidget.language.telling import time_sentence
from clockwidget.paint.svg import svg
from clockwidget.scene import charts
from clockwidget.scene.clock import Clock
from clockwidget.scene.model import flattened
from clockwidget.scene.shapes import Picture
from clockwidget.scene.table import SIZE, Table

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


def simulation_svg(result: "Simulation") -> str:
    say = catalogue("en")
    exact = odds.win_chance(result.suits, rules=result.rules)
    trail = [*result.trail, (result.games, result.wins)] if result.games else []
    rate = charts.rate_chart(trail, exact, say)
    lengths = charts.lengths_chart(
        result.lengths, odds.cards_turned(result.suits, rules=result.rules), say
    )
    offset = charts.HEIGHT / 2 + 10
    both = Picture(charts.WIDTH, 4 * offset, (rate.at(0, -offset), lengths.at(0, offset)))
    turned = sum(cards * games for cards, games in enumerate(result.lengths)) / max(1, result.games)
    description = say(
        "chart.summary",
        wins=say.count(result.wins),
        games=say.count(result.games),
        rate=f"{result.win_rate:.2%}",
        exact=f"{float(exact):.2%}",
        turned=f"{turned:.1f}",
    )
    return svg(both, description, 560)
