"""Threads, signals, limits and progress."""
import itertools
import os
import signal
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import gridpick as gp

LONG_COUNT = {"grid": 18, "size": 18, "threads": 1}


def python(program):
    return subprocess.run([sys.executable, "-c", textwrap.dedent(program)], capture_output=True,
                          text=True, timeout=120)


@pytest.fixture
def ctrl_c_after():
    # A job that a shell starts in the background inherits an ignored SIGINT.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda seconds: threading.Timer(seconds, os.kill, (os.getpid(), signal.SIGINT)).start()
    signal.signal(signal.SIGINT, before)


def test_two_threads_solve_at_once():
    both_are_solving = threading.Barrier(2, timeout=30)

    def meet(progress):
        both_are_solving.wait()
        raise LookupError

    def solve(n):
        with pytest.raises(LookupError):
            gp.count("queens", **LONG_COUNT, progress=meet)
        return [gp.count("queens", grid=n, size=n) for _ in range(20)]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(solve, (7, 8))) == [[40] * 20, [92] * 20]


@pytest.mark.parametrize("question", [gp.count, gp.heat, gp.sample])
def test_ctrl_c_interrupts_a_solve(question, ctrl_c_after):
    # The timer's thread runs only if the GIL is released.
    ctrl_c_after(0.3)
    with pytest.raises(KeyboardInterrupt):
        question("queens", **LONG_COUNT, time_limit=60)
    assert gp.count("queens", grid=6, size=6) == 4


def test_dropping_solutions_ends_its_thread():
    before = set(os.listdir("/proc/self/task"))
    sets = gp.solutions("kings", grid=12, show=False)
    assert len(list(itertools.islice(sets, 5))) == 5
    assert set(os.listdir("/proc/self/task")) - before
    del sets
    deadline = time.monotonic() + 30
    while set(os.listdir("/proc/self/task")) - before:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_limits():
    with pytest.raises(gp.Stopped) as stopped:
        gp.count("queens", **LONG_COUNT, time_limit="100ms")
    assert stopped.value.cause == "time"
    with pytest.raises(gp.Stopped) as stopped:
        gp.count("regions", grid=16, memory_limit="8M")
    assert stopped.value.cause == "memory" and "--" not in str(stopped.value)
    with pytest.warns(gp.Note, match="time limit"):
        best = gp.minimum("queens", grid=30, dominate=True, time_limit=0.2)
    assert best.status == "stopped" and not best.optimal


def test_progress_and_explanations(capsys, ctrl_c_after):
    ctrl_c_after(2.5)
    with pytest.raises(KeyboardInterrupt):
        gp.count("queens", **LONG_COUNT, progress=True, time_limit=60)
    shown = capsys.readouterr().err
    assert shown.startswith("\rgridpick: ") and shown.endswith(" \r")
    gp.count("kings", grid=4, explain=True)
    assert capsys.readouterr().err


def test_a_note_is_a_warning():
    with pytest.warns(gp.Note, match="'Z'"):
        assert gp.count("regions", ["AB"], majority="Z") == 0
    with pytest.warns(gp.Note, match="last cell"):
        assert gp.count("cells", ["AB"], per_label=1, hole_at=(0, 1)) == 1
    with pytest.warns(gp.Note, match="labels="):
        assert gp.count("cells", [[1, 2]], per_label=1, labels=2) == 2
    with pytest.warns(gp.Note, match="queens-puzzle"):
        assert gp.count("queens", ["A"], per_label=1) == 1


@pytest.mark.parametrize("call", [
    "count('regions', grid=16)", "maximum('knights', grid=9000)",
    "minimum('queens', grid=200, dominate=True, engine='sat')", "sample('kings', grid=30)",
])
def test_running_out_of_memory_is_an_exception(call):
    ended = python(f"""
        import resource, warnings
        import gridpick as gp
        warnings.simplefilter("error", gp.Note)
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + 150 * 2**20,) * 2)
        try:
            gp.{call}
        except (gp.Stopped, gp.Note, MemoryError):
            print(gp.count("kings", grid=2))
    """)
    assert (ended.returncode, ended.stdout) == (0, "5\n"), ended.stderr


def test_the_interpreter_may_end_during_the_work():
    ended = python("""
        import threading, time
        import gridpick as gp
        sets = gp.solutions("kings", grid=12)
        next(sets)
        threading.Thread(target=lambda: gp.count("queens", grid=18, size=18), daemon=True).start()
        time.sleep(0.2)
    """)
    assert (ended.returncode, ended.stderr) == (0, "")
