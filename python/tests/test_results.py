import pickle
from decimal import Decimal
from xml.etree import ElementTree

import numpy as np
import pytest

import gridpick as gp


def test_a_maximum_has_its_set_and_its_proof():
    best = gp.maximum("bishops", grid=4)
    assert repr(best) == "Optimum(status='optimal', size=6)"
    assert best.optimal and best.bound == len(best.cells) == 6
    assert np.argwhere(best.mask).tolist() == [list(cell) for cell in best.cells]
    covered = {(row + down * i, column + right * i)
               for (row, column), (down, right), length in best.cover.lines for i in range(length)}
    assert len(best.cover.lines) + 16 - len(covered) == 6
    assert gp.check("bishops", grid=4, solution=best.mask)
    none = gp.maximum("bishops", grid=2, size=4)
    assert (none.status, none.size, none.cells, none.mask.any()) == ("infeasible", None, [], False)


def test_a_best_total_has_prices():
    best = gp.maximum("rooks", values=[[1.5, 2], [4, 3]])
    assert best.value == best.value_bound == 6
    assert 0 < sum(best.cover.line_prices) <= 6


def test_counts_are_exact_at_any_length():
    assert gp.count("cells", grid=(130, 120)) == 2**15600
    heat = gp.heat("cells", grid=(1, 1100))
    assert heat.counts[0, 5] == 2**1099 and (heat.shares == 0.5).all()
    assert repr(heat) == "Heat(count=1.358299e+331, shape=(1, 1100))"
    assert gp.count("cells", values=[[0.5, 0.5]], by_total=True) == {0: 1, Decimal("0.5"): 2, 1: 1}


def test_a_reason_counts_from_zero():
    verdict = gp.check("queens", grid=4, solution=[(0, 0), (2, 2)])
    assert not verdict and verdict.clash == [(0, 0), (2, 2)]
    assert verdict.reason == "(0, 0) attacks (2, 2)"
    assert gp.check("rooks", grid=2, per_row=1, solution=[(0, 0)]).reason.startswith("row 1 has 0")


def test_puzzles(root):
    path = root / "examples/level.txt"
    colours = np.array([[ord(letter) - ord("A") for letter in row]
                        for row in path.read_text().split()])
    result = gp.unique("queens-puzzle", path)
    assert result.status == "unique"
    assert gp.unique("queens-puzzle", colours).solutions == result.solutions
    assert gp.unique("queens", grid=4, size=4).status == "several"
    assert gp.count("akari", [[".", 2, "."]]) == 1


def test_batches_and_ranges():
    assert gp.count("regions", "11\n11\n\n101", batch=True) == [13, 2]
    assert gp.count("kings", np.ones((3, 2, 2)), batch=True) == [5, 5, 5]
    assert gp.count("queens", grid=range(4, 7), size="n") == {4: 2, 5: 10, 6: 4}
    assert gp.count("wazirs", grid="1x1..4") == {1: 2, 2: 3, 3: 5, 4: 8}
    first, second = gp.sample("kings", np.ones((2, 6, 6)), batch=True, seed=1)
    assert first != second
    slow, quick = gp.count("queens", [np.ones((40, 40)), [[1]]], batch=True, time_limit_each=0.5)
    assert isinstance(slow, gp.Stopped) and quick == 2


def test_shards_and_checkpoints(tmp_path):
    parts = [gp.count("queens", grid=8, size=8, shard=(i, 3)) for i in (1, 2, 3)]
    assert gp.merge(parts) == 92
    with pytest.raises(gp.InputError):
        gp.merge(parts[1:])
    assert gp.count("queens", grid=8, size=8, checkpoint=tmp_path / "save") == 92
    with pytest.raises(gp.InputError):
        gp.count("queens", grid=7, size=7, checkpoint=tmp_path / "save")


def test_a_seed_draws_the_samples_again():
    sets = gp.sample("kings", grid=6, samples=30)
    assert isinstance(sets, list) and len(sets) == 30
    assert gp.sample("kings", grid=6, samples=30, seed=sets.seed) == sets


@pytest.mark.parametrize("question, keywords", [
    (gp.maximum, {}), (gp.heat, {}), (gp.unique, {}), (gp.sample, {}),
    (gp.check, {"solution": [(0, 0), (9, 9)]}),
])
def test_results_draw_save_and_pickle(tmp_path, capsys, question, keywords):
    result = question("kings", [["<b>", "A"]], labels=["<b>", "A"], show=True,
                      picture=tmp_path / "a.png", output=tmp_path / "a.csv", **keywords)
    assert capsys.readouterr().out == result.text()
    assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("svg")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    assert np.loadtxt(tmp_path / "a.csv", delimiter=",", ndmin=2).shape[1] == 2
    assert repr(pickle.loads(pickle.dumps(result))) == repr(result)
