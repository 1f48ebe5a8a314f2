"""The chance lab's widgets."""

import traitlets

from clockwidget.activities.base import Audience
from clockwidget.activities.chance.last_card import Arguing
from clockwidget.activities.chance.will_i_win import Guessing
from clockwidget.activities.chance.xray import Predicting, fair_puzzle
from clockwidget.checks import whole_number
from clockwidget.engine.deal import Deal
from clockwidget.engine.dice import MAX_SEED
from clockwidget.engine.game import Game
from clockwidget.widgets.stage import Stage


class WillIWin(Stage[Guessing]):
    """Guess how often the game is won, then play up to 10,000 games with a tap."""

    def __init__(self, lang: str = "en", seed: int | None = None, *, sound: bool = True) -> None:
        seed = None if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        super().__init__(Guessing(seed=seed, audience=Audience.of(lang, sound)))


class LastCard(Stage[Arguing]):
    """Step through the argument that the last card turned is always a King."""

    def __init__(self, lang: str = "en") -> None:
        super().__init__(Arguing(audience=Audience.of(lang, sound=True)))


class XRay(Stage[Predicting]):
    """An arrow from each pile to where its bottom card belongs. Predict, then watch it played."""

    game = traitlets.Instance(Game, read_only=True)

    def __init__(self, deal: Deal | int | str | None = None, lang: str = "en") -> None:
        dealt = fair_puzzle(4) if deal is None else Deal.of(deal).for_a_clock()
        super().__init__(Predicting(game=Game(dealt), audience=Audience.of(lang, sound=True)))

    def _mirrored(self, activity: Predicting) -> dict[str, object]:
        return super()._mirrored(activity) | {"game": activity.game}
