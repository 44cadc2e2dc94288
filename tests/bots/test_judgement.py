"""Positions in which the better move is plain."""

import pytest

import marblepegs as mp
from marblepegs.bots import GreedyBot, RandomBot, SearchBot, search_bot, simulate


def choice(bot, out, hand, **options):
    marbles = {seat: places.split() for seat, places in out.items()}
    state = mp.setup(mp.Rules(**options), marbles=marbles, hands={0: hand.split()})
    return str(bot.choose(mp.view(state, 0)))


@pytest.mark.parametrize(
    ("marbles", "hand", "move"),
    [
        pytest.param({0: "t20"}, "AS", "AS s0-t8", id="releases"),
        pytest.param({0: "t8"}, "8S KS", "8S t8-t0", id="goes back from the come-out"),
        pytest.param({0: "t20 t50", 1: "t23"}, "3S", "3S t20-t23", id="bumps an opponent"),
        pytest.param({0: "t20 t23"}, "3S", "3S t23-t26", id="spares its own marble"),
        pytest.param({0: "t30 t50", 1: "t40"}, "6S", "6S t50-t56", id="gets out of reach"),
        pytest.param({0: "t20 t50"}, "6S", "6S t50-t56", id="avoids an opponent's come-out"),
        pytest.param({0: "t3"}, "2S 5S", "5S t3-e0.5", id="goes deep into the end zone"),
        pytest.param({0: "t30 e0.1"}, "4S", "4S e0.1-e0.5", id="unclogs the end zone"),
        pytest.param({}, "JK 3S KS", "discard KS", id="keeps the useful cards"),
    ],
)
def test_greedy_bot(marbles, hand, move):
    assert choice(GreedyBot(), marbles, hand) == move


def test_greedy_bot_spares_a_teammate():
    marbles = {0: "t20 t50", 2: "t23"}
    assert choice(GreedyBot(), marbles, "3S", teams=2, team_help="never") == "3S t50-t53"


def test_greedy_bot_values_powers_and_not_ranks():
    cards = {"K": "hit", "joker": "forward 10"}
    assert choice(GreedyBot(), {}, "JK KS", cards=cards) == "discard JK"


def test_greedy_bots_seed_breaks_ties():
    assert {choice(GreedyBot(seed), {}, "3S 4S") for seed in range(20)} == {
        "discard 3S",
        "discard 4S",
    }


@pytest.mark.parametrize("bot", [GreedyBot(), SearchBot()])
def test_a_win_comes_before_any_bump(bot):
    assert choice(bot, {0: "t1", 1: "t70"}, "JK 3S", marbles=1) == "3S t1-e0.1"


def test_greedy_bot_beats_random_bot():
    result = simulate(mp.Rules(teams=2), [GreedyBot(), RandomBot()], games=16, seed=1)
    assert result.wins_by_bot[0].low > 0.5


def test_search_bot_sees_that_two_cards_go_together():
    # The 6 and the 5 finish in two turns. The king goes further and leaves a count not in hand.
    puzzle = ({0: "t65"}, "KS 6S 5S")
    assert choice(GreedyBot(), *puzzle, marbles=1) == "KS t65-t3"
    assert choice(SearchBot(), *puzzle, marbles=1) in ("6S t65-t71", "5S t65-t70")


@pytest.mark.parametrize(
    ("marbles", "hand", "move"),
    [
        pytest.param({0: "t20 t50", 1: "t23"}, "3S", "3S t20-t23", id="bumps an opponent"),
        pytest.param({0: "t20 t23"}, "3S", "3S t23-t26", id="spares its own marble"),
        pytest.param({0: "t30 t50", 1: "t40"}, "6S", "6S t50-t56", id="gets out of reach"),
        pytest.param({0: "t20 t50"}, "6S", "6S t50-t56", id="avoids an opponent's come-out"),
        pytest.param({0: "t3"}, "2S 5S", "5S t3-e0.5", id="goes deep into the end zone"),
        pytest.param({}, "JK 3S KS", "discard KS", id="keeps the useful cards"),
    ],
)
def test_search_bots_evaluation(marbles, hand, move):
    assert choice(SearchBot(positions=0), marbles, hand) == move


def test_search_bot_hurries_only_when_few_marbles_wait():
    bot, hand = SearchBot(positions=0), "KS 6S"
    assert choice(bot, {0: "t30"}, hand, teams=2) == "6S t30-t36"
    assert choice(bot, {0: "t30"}, hand, marbles=1) == "KS t30-t40"


def test_search_bot_keeps_a_joker_for_a_marble_that_the_rivals_can_ill_spare():
    bot, hand = SearchBot(positions=0), "JK KS"
    assert choice(bot, {0: "t30", 1: "t55"}, hand, teams=2) == "KS t30-t40"
    nearly_done = {0: "t30", 1: "t55 e1.2 e1.3 e1.4 e1.5", 3: "e3.1 e3.2 e3.3 e3.4 e3.5"}
    assert choice(bot, nearly_done, hand, teams=2) == "JK t30-t55"


def test_search_bots_evaluation_beats_greedy_bot_at_pegs_and_jokers():
    bots = [SearchBot(positions=0), GreedyBot()]
    result = simulate(mp.Rules.pegs_and_jokers(), bots, games=24, seed=1)
    assert result.wins_by_bot[0].low > 0.5


def test_large_teams_of_search_bots_do_not_dawdle():
    rules = mp.Rules(players=8, teams=2)
    assert simulate(rules, SearchBot(positions=0), games=2, seed=3, max_plies=1200).unfinished == 0


def test_search_bot_does_not_hoard_plentiful_releases():
    cards = {str(count): f"release, forward {count}" for count in (2, 3, 4, 5, 6, 10)}
    assert choice(SearchBot(positions=0), {0: "t30"}, "10S KS", cards=cards) == "10S s0-t8"


def test_search_bot_without_a_budget_plays_the_best_move_at_one_ply():
    assert choice(SearchBot(positions=0), {0: "t65"}, "KS 6S 5S", marbles=1) == "KS t65-t3"


@pytest.mark.parametrize(
    ("marbles", "hand", "searches"),
    [({0: "t20"}, "KS QS 9S", False), ({}, "2S 6S 8S", False), ({0: "t20"}, "2S 3S", True)],
)
def test_search_bot_searches_only_a_real_choice_of_plays(monkeypatch, marbles, hand, searches):
    played, real = [], search_bot.play_out
    monkeypatch.setattr(search_bot, "play_out", lambda *args: played.append(1) or real(*args))
    choice(SearchBot(positions=50), marbles, hand)
    assert bool(played) == searches
    assert len(played) <= 50 // 5 + 2


def test_search_bot_refuses_a_negative_budget():
    with pytest.raises(mp.SetupError, match="positions"):
        SearchBot(positions=-1)
