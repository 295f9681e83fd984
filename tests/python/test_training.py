import string

import numpy as np
import pytest
import sgfkit

PLANES = ("stones", "liberties", "recent", "legal", "ownership")


def whole(inputs, **options):
    (batch,) = sgfkit.batches(inputs, 100_000, **options)
    return batch


def liberties_of(stones, start):
    chain, liberties, edge = {start}, set(), [start]
    while edge:
        y, x = edge.pop()
        for point in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if 0 <= min(point) and max(point) < len(stones) and point not in chain:
                if stones[point] == 0:
                    liberties.add(point)
                elif stones[point] == stones[start]:
                    chain.add(point)
                    edge.append(point)
    return len(liberties)


def test_positions_are_those_of_the_game():
    for record in sgfkit.read("games/round1", verdict="ok"):
        batch = whole(record.file, size=9, seed=None, orientation=0)
        assert len(batch) == len(record.moves)
        for number, move in enumerate(record.moves):
            game = record.game(number)
            sign = 1 if move.color == "B" else -1
            stones = game.board.to_numpy()
            points = list(np.ndindex(9, 9))
            assert (batch.stones[number] == sign * stones).all() and batch.to_move[number] == sign
            assert batch.next_move[number] == (81 if move.xy is None else move.xy[1] * 9 + move.xy[0])
            legal = [game.is_legal(string.ascii_letters[x] + string.ascii_letters[y], move.color) for y, x in points]
            assert batch.legal[number].ravel().tolist() == legal
            counts = [min(liberties_of(stones, point), 8) if stones[point] else 0 for point in points]
            assert batch.liberties[number].ravel().tolist() == counts


def test_ko_recent_moves_and_winner():
    record = b"(;SZ[5]RE[B+1]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[ee];B[bb];W[]TB[ee])"
    batch = whole(record, size=5, seed=None, orientation=0)
    assert not batch.legal[1, 1, 1] and batch.legal[2, 1, 1]
    assert (batch.recent[3, 1, 1], batch.recent[3, 4, 4], batch.recent[3, 1, 2]) == (1, 2, 3)
    assert batch.winner.tolist() == [1, -1, 1, -1]
    assert not batch.has_ownership.any()


def test_ownership_comes_from_marks_or_from_a_count():
    marks = b"TB[aa:ae]TW[da:ee]"
    record = b"(;SZ[5]RE[W+5]AB[ba:bd]AW[ca:cd];B[be];W[ce];B[];W[]" + marks + b")"
    batch = whole(record, size=5, seed=None, orientation=0)
    assert batch.has_ownership.all() and batch.ownership[:2, 0].tolist() == [[1, 1, -1, -1, -1], [-1, -1, 1, 1, 1]]
    unmarked = record.replace(marks, b"")
    assert not whole(unmarked, size=5).has_ownership.any()
    assert whole(unmarked, size=5, ownership="count").has_ownership.all()


def test_all_arrays_turn_together():
    def planes(orientation):
        batch = whole("games", size=9, seed=None, orientation=orientation)
        played = np.eye(82, dtype=np.int8)[batch.next_move][:, :81].reshape(-1, 9, 9)
        return np.stack([played, *(getattr(batch, name) for name in PLANES)])

    plain = planes(0)
    turns = [np.rot90(each, turn, (2, 3)) for each in (plain, plain[..., ::-1]) for turn in range(4)]
    assert {planes(orientation).tobytes() for orientation in range(8)} == {each.tobytes() for each in turns}


def test_a_seed_gives_one_order_of_the_same_positions():
    def positions(**options):
        return [each.tobytes() for each in whole("games", size=9, orientation=0, **options).stones]

    assert positions(seed=1, jobs=1) == positions(seed=1, jobs=2) != positions(seed=2)
    assert sorted(positions(seed=1)) == sorted(positions(seed=None))


@pytest.mark.filterwarnings("ignore:no sound game")
def test_copies_stay_on_one_side():
    for record in sgfkit.read("games", verdict="ok", length="50.."):
        moves = [f";{color}[{(point or '')[::-1]}]" for color, point in record.moves]
        copies = [record.file, *(f"(;SZ[9]{''.join(moves[:length])})".encode() for length in (35, 40, 45))]
        sides = [list(sgfkit.batches(copies, size=9, split=side, test_share=0.5)) for side in ("train", "test")]
        assert bool(sides[0]) != bool(sides[1])
    sizes = [len(whole("games", size=9, split=side, test_share=0.5)) for side in ("train", "test", None)]
    assert sizes[0] + sizes[1] == sizes[2]
