"""The intervals mean what they say."""

import math
import random

import pytest

from marblepegs.bots.estimates import Ratio


def ratio(deals):
    sums = Ratio()
    for count, per in deals:
        sums.add(count, per)
    return sums


def test_single_games_get_agresti_and_coulls_interval():
    share = ratio([(1, 1)] * 60 + [(0, 1)] * 40).share_of_games()
    assert (share.value, share.low, share.high) == pytest.approx((0.6, 0.5019, 0.6907), abs=1e-4)


def test_a_deal_replayed_to_the_same_end_adds_no_certainty():
    once = ratio([(1, 1)] * 30 + [(0, 1)] * 20).share_of_games()
    assert ratio([(2, 2)] * 30 + [(0, 2)] * 20).share_of_games() == once


def test_deals_that_all_agree_still_leave_room_for_doubt():
    share = ratio([(1, 2)] * 5).share_of_games()
    assert share.low < 0.3 < 0.7 < share.high


def test_an_average_gets_students_interval():
    average = ratio((plies, 1) for plies in (10, 12, 14, 16, 18)).average()
    assert (average.low, average.high) == pytest.approx((10.07, 17.93), abs=0.01)


def test_one_deal_bounds_no_average():
    average = ratio([(300, 2)]).average()
    assert (average.value, average.low, average.high) == (150, 0, math.inf)


@pytest.mark.parametrize("deals", [10, 60])
@pytest.mark.parametrize(
    "odds",
    [(9, 42, 49), (40, 0, 60), (5, 80, 15), (1, 2, 97)],
    ids=["independent", "alike", "opposed", "lopsided"],
)
def test_intervals_cover_the_true_share_however_the_games_of_a_deal_are_linked(odds, deals):
    rng, truth = random.Random(1), (odds[1] + 2 * odds[2]) / 200
    shares = [
        ratio((wins, 2) for wins in rng.choices(range(3), odds, k=deals)).share_of_games()
        for _ in range(600)
    ]
    assert sum(share.low <= truth <= share.high for share in shares) >= 0.93 * 600


def test_intervals_cover_a_share_of_turns_that_varies_from_deal_to_deal():
    rng, covered = random.Random(1), 0
    for _ in range(600):
        lengths = [rng.randrange(200, 600) for _ in range(20)]
        share = ratio((round(n * rng.uniform(0.3, 0.7)), n) for n in lengths).average(most=1)
        covered += share.low <= 0.5 <= share.high
    assert 0.93 * 600 <= covered <= 0.98 * 600
