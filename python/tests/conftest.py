import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def command():
    """Runs the gridpick command: that of $GRIDPICK, or else the release build."""
    program = os.environ.get("GRIDPICK", ROOT / "build/release/gridpick")
    return lambda *words: subprocess.run([program, *map(str, words)], capture_output=True,
                                         text=True, stdin=subprocess.DEVNULL, timeout=60)


@pytest.fixture
def root():
    return ROOT
