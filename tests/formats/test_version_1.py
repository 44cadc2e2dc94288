"""Files of format version 1 must open, and replay alike, in every release. Never edit them."""

import json
from pathlib import Path

import pytest

import marblepegs as mp

SAVED = Path(__file__).parents[1] / "data" / "version_1"
GAMES = ["classic", "pegs_and_jokers", "house_rules"]


@pytest.mark.parametrize("name", GAMES)
def test_a_record_replays_to_the_state_that_was_saved_with_it(name):
    record = mp.load_record(SAVED / f"{name}.record.json")
    assert record.state == mp.from_json((SAVED / f"{name}.state.json").read_bytes(), mp.State)
    assert record.state.shuffles > 1
    assert record.tags["game"] == name


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_lost_or_added_on_saving_again(name):
    for suffix, kind in (("record", mp.Record), ("state", mp.State)):
        data = json.loads((SAVED / f"{name}.{suffix}.json").read_bytes())
        assert mp.to_data(mp.from_data(data, kind)) == data


def test_rules_files_open():
    rules = mp.load_record(SAVED / "house_rules.record.json").start.rules
    assert mp.load_rules(SAVED / "rules.toml") == mp.load_rules(SAVED / "rules.json") == rules
