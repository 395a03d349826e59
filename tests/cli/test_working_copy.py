"""The user's copy of the notebooks."""

import json

import pytest

from widgets.cli import main
from widgets.launch import notebooks
from widgets.launch.notebooks import update_working_copy

LESSON = "course/one.ipynb"


def notebook(*sources, **extras):
    return json.dumps({"cells": [{"cell_type": "code", "source": text, **extras} for text in sources]})


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A release of one lesson and one binary file, which a test may upgrade."""
    files = {LESSON: tmp_path / "one.ipynb", "banks.xlsx": tmp_path / "banks.xlsx"}
    files[LESSON].write_text(notebook("a = 1\nb = 2"))
    files["banks.xlsx"].write_bytes(bytes(range(256)) + b"\r\n")
    monkeypatch.setattr(notebooks, "shipped_files", lambda: files)
    return files


@pytest.fixture
def folder(tmp_path, shipped):
    return update_working_copy(tmp_path / "my notebooks").folder


def test_every_file_is_copied_exactly_with_its_folder(shipped, folder):
    assert all((folder / name).read_bytes() == path.read_bytes() for name, path in shipped.items())


@pytest.mark.parametrize("edit", [notebook("mine"), notebook("a = 1\nb = 2", "more"), "not JSON", "[]", ""])
def test_an_edit_survives_restarts_and_upgrades(shipped, folder, edit):
    (folder / LESSON).write_text(edit)
    assert update_working_copy(folder).held_back == []
    shipped[LESSON].write_text(notebook("better"))
    assert update_working_copy(folder).held_back == [LESSON]
    assert (folder / LESSON).read_text() == edit


def test_a_notebook_that_was_only_run_is_kept_until_there_is_a_newer_one(shipped, folder):
    saved = notebook(["a = 1\n", "b = 2"], "", outputs=["a picture"])
    (folder / LESSON).write_text(saved)
    update_working_copy(folder)
    assert (folder / LESSON).read_text() == saved
    shipped[LESSON].write_text(notebook("better"))
    assert update_working_copy(folder).held_back == []
    assert (folder / LESSON).read_text() == notebook("better")


def test_a_deleted_notebook_comes_back(shipped, folder):
    (folder / LESSON).unlink()
    update_working_copy(folder)
    assert (folder / LESSON).read_bytes() == shipped[LESSON].read_bytes()


def test_nothing_is_overwritten_when_the_record_of_copies_is_damaged(folder):
    (folder / LESSON).write_text(notebook("mine"))
    (folder / ".as-copied.json").write_text("[")
    assert update_working_copy(folder).held_back == [LESSON]


def test_the_command_says_where_the_notebooks_are(tmp_path, capsys):
    assert main(["notebooks", "--folder", str(tmp_path)]) == 0
    assert (tmp_path / "start.ipynb").is_file()
    assert str(tmp_path.resolve()) in capsys.readouterr().err
