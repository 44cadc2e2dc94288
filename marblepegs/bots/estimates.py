"""Averages with 95% intervals, from sums that take the same room however many deals they cover.

The games of one deal are not independent of each other, so the deal is the unit throughout.
"""

import math

import attrs

Z = 1.96
# Student's t at 97.5%, rounded up, by degrees of freedom. Between rows the wider one is used.
_T = {1: 12.71, 2: 4.31, 3: 3.19, 4: 2.78, 5: 2.58, 7: 2.37, 10: 2.23, 20: 2.09, 40: 2.03, 99: 1.99}


@attrs.frozen(kw_only=True)
class Estimate:
    """A measured share or average, with its 95% confidence interval."""

    value: float
    low: float
    high: float
    """Infinite for an average over a single deal, which shows nothing of the spread."""


@attrs.define
class Ratio:
    """Running sums for "so many per so many". They are integers, so their order has no effect."""

    deals: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def add(self, x: int, per: int) -> None:
        """Count one deal."""
        self.deals += 1
        self.x += x
        self.y += per
        self.xx += x * x
        self.xy += x * per
        self.yy += per * per

    def share_of_games(self) -> Estimate:
        """The share of games in which something happened, where all deals have as many games.

        This is Agresti and Coull's interval with the variance taken between deals. About two
        imaginary deals where it always happened and two where it never did keep the interval
        from shrinking to nothing when a few deals happen to agree.
        """
        size, imagined = self.y // self.deals, Z * Z / 2
        deals = self.deals + 2 * imagined
        mean = (self.x / size + imagined) / deals
        variance = (self.xx / (size * size) + imagined) / deals - mean * mean
        reach = Z * math.sqrt(variance / deals)
        return Estimate(
            value=self.x / self.y, low=max(mean - reach, 0.0), high=min(mean + reach, 1.0)
        )

    def average(self, most: float = math.inf) -> Estimate:
        """The ratio of the totals, with Student's interval from each deal's departure from it."""
        x, y, value = self.x, self.y, self.x / self.y
        if self.deals == 1:
            return Estimate(value=value, low=0.0, high=most)
        departures = self.xx * y * y - 2 * self.xy * x * y + self.yy * x * x
        error = math.sqrt(departures * self.deals / ((self.deals - 1) * y**4))
        reach = error * min(t for freedom, t in _T.items() if freedom < self.deals)
        return Estimate(value=value, low=max(value - reach, 0.0), high=min(value + reach, most))
