"""The package among threads and processes."""

import copy
import pickle
import subprocess
import sys
import textwrap

import pytest
import sgfkit


def run(script):
    return subprocess.check_output([sys.executable, "-c", textwrap.dedent(script)], text=True, timeout=120).split()


@pytest.mark.parametrize("work", ['list(sgfkit.batches("games", size=9))', 'next(sgfkit.read("games")).score()'])
def test_the_interpreter_ends_quietly_beside_a_daemon_thread(work):
    script = f"""
        import sgfkit, threading
        has_begun = threading.Event()
        def work():
            while True:
                {work}
                has_begun.set()
        threading.Thread(target=work, daemon=True).start()
        print(has_begun.wait())
    """
    assert run(script) == ["True"]


def test_a_forked_child_takes_over_only_iterators_that_were_not_started():
    script = """
        import os, sgfkit
        fresh, started = sgfkit.read("games"), sgfkit.batches("games", 1, size=9)
        next(started)
        if os.fork() == 0:
            try:
                next(started)
            except RuntimeError:
                print("refused")
            del started
            print(len(list(fresh)), len(sgfkit.score("games")))
        else:
            print(os.wait()[1])
    """
    assert run(script) == ["refused", "12", "12", "0"]


def test_a_child_that_is_forked_in_the_middle_of_a_reading_can_read():
    script = r"""
        import os, signal, sgfkit, threading
        game = b"(;CA[GBK]PB[\xb9\xc5\xc1\xa6];B[pd])"
        def work():
            while True:
                sgfkit.info(game, jobs=2)
        threading.Thread(target=work, daemon=True).start()
        for _ in range(200):
            if not (child := os.fork()):
                signal.alarm(20)
                os._exit(len(list(sgfkit.read(game))) - 1)
            assert os.waitpid(child, 0)[1] == 0
        print("done")
    """
    assert run(script) == ["done"]


def test_what_can_be_pickled_comes_back_and_the_rest_says_so():
    table = sgfkit.info("games")
    assert list(pickle.loads(pickle.dumps(table))) == list(table)
    record = next(sgfkit.read("games"))
    assert str(copy.deepcopy(record.document)) == str(record.document)
    assert copy.deepcopy(record.game()).board == record.board()
    assert pickle.loads(pickle.dumps(sgfkit.IllegalMove(sgfkit.Move("B", "aa"), "ko"))).reason == "ko"
    with pytest.raises(TypeError, match="cannot pickle"):
        pickle.dumps(record, 0)
