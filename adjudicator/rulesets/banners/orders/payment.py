"""What `recruit:` and `equip:` share: paying in gold and in picks."""

from abc import abstractmethod

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import Refusal
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage
from adjudicator.rulesets.banners.picks import pick_of
from adjudicator.rulesets.banners.pieces import Pick
from adjudicator.rulesets.banners.season_state import Purchase
from adjudicator.rulesets.banners.views import View


@frozen
class Buy(SeasonOrder):
    stage = Stage.SPEND
    repeatable = True
    note = "What you buy arrives after this season's battles, and takes no part in them."

    @abstractmethod
    def purchase(self, view: View) -> Purchase:
        """Raises Refusal for any fault but a lack of gold or picks."""

    def check(self, view: View) -> View:
        purchase = self.purchase(view)
        after = replace(view.spending(purchase.gold, "That"), bought=(*view.bought, purchase))
        uses = pick_of(purchase.unit) if purchase.unit else (Pick.MAGIC_ITEMS, 1)
        if uses:
            (pick, cost), picks = uses, after.picks
            if picks.shortfall and (picks.short(pick) or picks.shortfall > view.picks.shortfall):
                raise Refusal(
                    f"You have too few picks for {pick}: {view.picks.in_words(pick)}."
                    + f" That needs {cost}." * (cost != 1)
                )
        return after
