import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test runs in a folder of its own, with the sample tournament in `games`."""
    monkeypatch.chdir(tmp_path)
    for part in sorted((ROOT / "samples/tournament").glob("round*")):
        shutil.copytree(part, tmp_path / "games" / part.name)
    return tmp_path


@pytest.fixture
def root():
    return ROOT
