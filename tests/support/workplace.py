"""Import this fixture into a conftest.py to run each of its tests in an empty folder."""

import pytest


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUNCHBOARD_CONFIG_DIR", str(tmp_path / "config"))
