import pickle

import attrs
import pytest

import marblepegs as mp
from tests.helpers import playout

START = mp.new_game(seed=7)
STEPS = list(playout(START, limit=20))
MOVES = [move for _, move, _ in STEPS]


def test_a_record_built_move_by_move_is_the_one_built_at_once():
    record = mp.Record(START, tags={"b": "2", "a": "1"})
    for state, move, after in STEPS:
        before, record = record, record.play(move, seat=state.turn)
        assert (record.state, record.undo(), record.undo().state) == (after, before, state)
    whole = mp.Record(START, MOVES, {"a": "1", "b": "2"})
    assert (record, hash(record), mp.to_json(record)) == (whole, hash(whole), mp.to_json(whole))
    assert record.states() == (START, *(after for _, _, after in STEPS))


def test_playing_applies_one_move_only(monkeypatch):
    record, applied = mp.Record(START, MOVES[:-1]), []
    monkeypatch.setattr(
        "marblepegs.formats.record.apply",
        lambda state, move, **seat: applied.append(move) or mp.apply(state, move, **seat),
    )
    record.play(MOVES[-1])
    assert applied == MOVES[-1:]


def test_records_that_branch_keep_their_own_moves():
    record = mp.Record(START, MOVES[:1])
    for move in MOVES[1:-1]:
        record = record.play(move)
    branches = [record.play(move) for move in mp.legal_moves(record.state)]
    assert len(branches) > 1
    for branch, move in zip(branches, mp.legal_moves(record.state), strict=True):
        assert pickle.loads(pickle.dumps(branch)).moves == (*MOVES[:-1], move)
    assert record.moves == tuple(MOVES[:-1])
    with pytest.raises(AttributeError, match="no attribute 'move'"):
        _ = record.move


def test_playing_checks_the_sender():
    with pytest.raises(mp.IllegalMoveError, match="not your turn"):
        mp.Record(START).play(MOVES[0], seat=None)


def test_an_illegal_move_is_refused_with_its_ply():
    with pytest.raises(mp.IllegalMoveError) as caught:
        mp.Record(START, [*MOVES[:2], mp.parse_move("JK t1-t2")])
    assert caught.value.__notes__ == ["The move is JK t1-t2, at ply 2."]


def test_there_is_no_undoing_the_start():
    with pytest.raises(mp.SetupError, match="no move to undo"):
        mp.Record(START).undo()


def test_several_moves_are_undone_at_once():
    record = mp.Record(START, MOVES, {"a": "1"})
    assert record.undo(moves=3) == mp.Record(START, MOVES[:-3], {"a": "1"})
    assert (record.undo(0), record.undo(len(MOVES)).state) == (record, START)
    for count in (-1, len(MOVES) + 1):
        with pytest.raises(mp.SetupError, match=f"from 0 to {len(MOVES)}"):
            record.undo(count)
    with pytest.raises(TypeError, match="must be an integer"):
        record.undo(True)


def test_a_resignation_is_played_saved_and_undone_like_a_move():
    before = mp.Record(START, MOVES)
    record = before.play(mp.Resign(2), seat=2)
    assert (record.state.resigned, record.states()[-1]) == ((2,), record.state)
    assert mp.to_data(record)["moves"][-1] == "resign 2"
    assert mp.from_json(mp.to_json(record), mp.Record).state == record.state
    assert record.undo() == before
    with pytest.raises(mp.IllegalMoveError):
        before.play(mp.Resign(2), seat=1)


def test_asdict_gives_the_fields_and_nothing_private():
    fields = attrs.asdict(mp.Record(START, tags={"a": "1"}).play(MOVES[0]))
    assert (list(fields), len(fields["moves"])) == (["start", "moves", "tags"], 1)
    assert (type(fields["tags"]), fields["tags"]) == (dict, {"a": "1"})
    assert mp.Rules(**fields["start"]["rules"]) == START.rules
    assert "'_" not in repr(fields)


def test_tags_are_a_read_only_copy():
    tags = {"table": "one"}
    record = mp.Record(START, tags=tags)
    tags.clear()
    assert record.tags == {"table": "one"}
    with pytest.raises(TypeError):
        record.tags["table"] = "two"


@pytest.mark.parametrize(
    "arguments",
    [
        (mp.view(START, 0),),
        (START, "AS s0-t8"),
        (START, ["AS s0-t8"]),
        (START, (), {"a": 1}),
        (START, (), []),
    ],
)
def test_a_record_checks_its_fields(arguments):
    with pytest.raises(TypeError, match="must be"):
        mp.Record(*arguments)
