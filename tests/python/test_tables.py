import random
from concurrent.futures import ThreadPoolExecutor

import pandas
import polars
import pyarrow
import pytest
import sgfkit

GAMES = '(;PB[=Ada, "A"]KM[7]DT[2004-03]TM[60];B[pd]C[a\nb];W[])(;PB[井山]RU[Chinese];B[pd];W[pd])'.encode()


def test_names_and_ratings_are_tables():
    games = b"(;PB[Oda Ren]PW[Bo]DT[2001]RE[B+R])(;PB[Ren Oda]PW[Bo]DT[2002]RE[B+R])"
    [alias] = sgfkit.names(games)
    assert (alias["name"], alias["alias"], alias["evidence"]) == ("Oda Ren", "Ren Oda", "spelling")
    assert sgfkit.ratings(games)["name"].to_list()[-1] == "Bo"
    assert sgfkit.ratings(games, history=True, show=["Bo"])["year"].to_list() == [2001, 2002]


def test_columns_keep_their_types_and_texts():
    table = sgfkit.info(GAMES)
    assert [table[name].type for name in ("black", "komi", "time", "rules_inferred")] == ["str", "float", "int", "bool"]
    assert table["black"].to_list() == ['=Ada, "A"', "井山"]
    assert [(row["komi"], row["time"], row["white"]) for row in table] == [(7.0, 60, None), (None, None, None)]
    assert sgfkit.moves(GAMES)["comment"].to_list() == ["a\nb", None, None, None]


@pytest.mark.parametrize(
    ("command", "options", "column"),
    [
        (sgfkit.info, {"show": ["PC"]}, "PC"),
        (sgfkit.info, {"player": "nobody"}, "black"),
        (sgfkit.moves, {"show": "black", "variations": True}, "liberties"),
        (sgfkit.check, {}, "code"),
        (sgfkit.score, {"game": 1, "length": "..60"}, "margin"),
        (sgfkit.stats, {"by": ["komi", "size"]}, "black_win_rate"),
        (sgfkit.find, {"sequence": "E5", "size": 9}, "next"),
        (sgfkit.dedupe, {}, "relation"),
        (sgfkit.standings, {}, "sos"),
    ],
)
def test_pandas_polars_and_arrow_take_every_table(command, options, column):
    table = command("games" if command is sgfkit.standings else ["games", GAMES, GAMES], **options)
    expected = table[column].to_list()
    assert pyarrow.table(table)[column].to_pylist() == expected
    assert polars.DataFrame(table)[column].to_list() == expected
    table.to_pandas().to_parquet("table.parquet")
    assert [None if pandas.isna(value) else value for value in pandas.read_parquet("table.parquet")[column]] == expected


def test_what_is_lost_is_a_warning():
    with pytest.warns(sgfkit.InputWarning, match="<bytes 2>:1:1: error"):
        assert sgfkit.stats([GAMES, b"junk"])["games"].to_list() == [2]


def test_threads_do_not_mix_their_tables():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda count: len(sgfkit.info(GAMES * count)), range(1, 40))) == list(range(2, 80, 2))


@pytest.mark.parametrize("command", [sgfkit.info, sgfkit.moves, sgfkit.check, sgfkit.score])
def test_an_empty_table_has_the_types_of_a_full_one(command):
    assert command("games", player="nobody").to_arrow().schema == command("games").to_arrow().schema


@pytest.mark.parametrize("options", [{"player": ["KataGo v1", "KataGo v4"]}, {"handicap": False}])
def test_a_value_that_an_option_cannot_take_is_refused(options):
    with pytest.raises(ValueError, match="player|handicap"):
        sgfkit.info("games", **options)


@pytest.mark.parametrize("sample", ["9x9-marked.sgf", "19x19.sgf"])
def test_a_record_and_a_table_are_overruled_alike(root, sample):
    path = root / "samples/games" / sample
    game = next(sgfkit.read(path))
    before = game.score()
    stone = next(move.point for move in reversed(game.moves) if move.point and move.point not in before.dead)
    ruled = game.score(dead=stone)
    assert stone in ruled.dead
    assert ruled.result != before.result
    assert ruled.dead_from == before.dead_from
    assert sgfkit.score(path, mark_dead=stone)["result"].to_list() == [ruled.result]


@pytest.mark.parametrize("seed", range(4))
def test_any_rulings_read_back_the_same(root, folder, seed):
    chance = random.Random(seed)
    path = folder / "game.sgf"
    list(sgfkit.read(root / "tests/libgo/endings.sgf"))[seed].document.write(path)
    for _ in range(3):
        [game] = sgfkit.read(path)
        before = game.score()
        color = chance.choice(["black", "white"])
        empty = sorted(set(before.territory[color]) - set(before.dead))
        rulings = {
            "alive": chance.sample(before.dead, min(len(before.dead), 1)),
            "leave_out": [move["point"] for move in before.added[-1:]],
            "add_move": [f"{color[0]}:{point}" for point in chance.sample(empty, min(len(empty), 1))],
            "prisoners": (chance.randrange(20), chance.randrange(20)),
        }
        ruled = game.score(**rulings)
        options = {"mark_alive" if key == "alive" else key: value for key, value in rulings.items() if value}
        sgfkit.score(path, write=True, replace=True, unsure=True, in_place=True, **options)
        again = next(sgfkit.read(path)).score()
        assert again.ruled
        assert again.agrees
        for field in ("result", "dead", "territory", "added", "sheet"):
            assert getattr(again, field) == getattr(ruled, field)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"player": True}, "takes a value"),
        ({"komi": [5, 6]}, "only one value"),
        ({"jobs": -1}, "not a whole number"),
        ({"winner": "blue"}, "not one of"),
        ({"trust_index": "maybe"}, "neither yes nor no"),
        ({"json": True}, "no option --json"),
    ],
)
def test_an_option_that_makes_no_sense_is_named(root, options, message):
    with pytest.raises(ValueError, match=message):
        sgfkit.info(root / "samples/games", **options)
