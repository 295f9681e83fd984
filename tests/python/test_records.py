import gzip
import os
import shutil
import signal
import threading
import zipfile
from pathlib import Path

import pytest
import sgfkit

KO = b"(;SZ[5]PB[Ada]RE[B+R]KM[6.5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb];B[])"


def test_a_record_has_its_information_moves_and_faults():
    (game,) = sgfkit.read(KO)
    assert (game.black, game.white, game.result, game.info["komi"]) == ("Ada", None, "B+R", 6.5)
    assert game.moves == [("B", "cb"), ("W", "bb"), ("B", None)]
    assert game.moves[0].xy == (2, 1)
    assert [(each.code, each.move, each.point) for each in game.diagnostics] == [("ko", 2, "bb")]
    assert game.properties["KM"] == "6.5"
    assert [game.board(move)["bb"] for move in range(3)] == ["W", None, "W"]
    assert game.board(0).to_numpy()[0].tolist() == [0, 1, -1, 0, 0]
    assert game._repr_svg_().startswith("<svg")


def test_inputs_and_filters_are_those_of_the_program():
    inputs = [Path("games/round1"), gzip.compress(KO), "(;PB[Jörg])".encode("latin-1")]
    assert [game.file for game in sgfkit.read(inputs)][-2:] == ["<bytes>", "<bytes 2>"]
    assert [game.black for game in sgfkit.read(inputs, black="j*")] == ["Jörg"]


def test_a_score_has_the_fields_of_the_program(root):
    (game,) = sgfkit.read(root / "samples/games/9x9-marked.sgf")
    score = game.score()
    assert (score.result, score.sure, score.agrees, score.margin) == ("W+24.5", True, True, -24.5)
    assert next(sgfkit.read(KO)).score().reason == "resigned"


def test_bad_input_is_an_exception_or_a_diagnostic():
    with pytest.raises(FileNotFoundError):
        sgfkit.read("nowhere")
    with pytest.raises(TypeError, match="as bytes"):
        sgfkit.read("(;B[aa])")
    with pytest.raises(ValueError, match="--date"):
        list(sgfkit.read(KO, date="soon"))
    with pytest.raises(ValueError, match="--colour"):
        list(sgfkit.read(KO, colour="black"))
    for damaged in [b"", b"\xff" * 100, b"\x1f\x8b junk", b"(;SZ[99])", *(KO[:size] for size in range(2, 60, 7))]:
        for game in sgfkit.read(damaged):
            assert game.playable or game.diagnostics
            assert game.score().status
    with pytest.raises(ValueError, match="could be replayed"):
        next(sgfkit.read(b"")).board()


def test_a_game_can_be_played_on():
    game = next(sgfkit.read(KO)).game(1)
    before = game.board
    with pytest.raises(sgfkit.IllegalMove, match="ko"):
        game.play("B4")
    assert game.to_move == "W" and not game.is_legal("bb") and game.is_legal("ee")
    game.play(None)
    game.play("bb")
    assert game.board != before and game.captures == {"B": 1, "W": 0}
    game.undo()
    assert game.board == before
    for point in ["zz", "A9", ""]:
        with pytest.raises(ValueError, match="no point"):
            game.play(point)
    with pytest.raises(ValueError):
        sgfkit.Game(0)


def test_a_document_changes_only_what_is_edited():
    document = sgfkit.Document("(; PB[A]\n;B[pd](;W[dd])(;W[dp]))")
    move = document.root.children[0]
    gone = move.children[1]
    move.remove_child(gone)
    move["C"] = "井山]"
    assert [node.move for node in document.main_line()] == [None, ("B", "pd"), ("W", "dd")]
    assert str(document).startswith("(; PB[A]CA[UTF-8]\n;B[pd]C[井山\\]]") and "dp" not in str(document)
    del document
    assert gone["W"] == "dp"
    with pytest.raises(ValueError):
        move.remove_child(gone)
    with pytest.raises(ValueError):
        move["lower"] = "x"


def test_a_document_replaces_only_what_it_has_read_or_written():
    Path("a.sgf").write_bytes(KO)
    Path("notes.txt").write_text("my notes")
    document = next(sgfkit.read("a.sgf")).document
    for event in ("Cup", "Open"):
        document.root["EV"] = event
        document.write("a.sgf")
    Path("a.sgf").write_bytes(KO + b" ")
    for name in ("a.sgf", "notes.txt"):
        with pytest.raises(ValueError, match="is not replaced"):
            document.write(name)
    document.write("notes.txt", overwrite=True)
    assert "EV[Open]" in Path("notes.txt").read_text()


def test_a_document_does_not_replace_its_collection():
    Path("all.sgf").write_bytes(KO + KO)
    with pytest.raises(ValueError, match="not the one game"):
        next(sgfkit.read("all.sgf")).document.write("all.sgf")
    assert Path("all.sgf").read_bytes() == KO + KO


def test_reading_can_be_left_or_interrupted(root):
    games = sgfkit.read(KO * 200_000)
    assert next(games).black == "Ada"
    del games
    slow = (root / "samples/games/19x19.sgf").read_bytes() * 20_000
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts out ignoring it
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        sgfkit.score(slow, all=True)


def test_a_document_replaces_no_file_that_holds_more(folder, root):
    with zipfile.ZipFile("two.zip", "w") as archive:
        archive.writestr("a.sgf", "(;B[aa])")
    (folder / "two.sgf").write_text("(;B[aa])(;B[bb])")
    gib = shutil.copy(next((root / "tests/cases").rglob("*.gib")), "a.gib")
    for name in ("two.zip", "two.sgf", gib):
        before = (folder / name).read_bytes()
        with pytest.raises(ValueError, match="is not replaced"):
            sgfkit.Document().write(name)
        assert (folder / name).read_bytes() == before


def test_a_problem_knows_whose_turn_it_is():
    assert next(sgfkit.read(b"(;SZ[9]AB[cc]AW[gg]PL[W])")).game().to_move == "W"
