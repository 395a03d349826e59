"""Saved games: whole or refused, and never dependent on the rules."""

import contextlib
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import econ
from econ import InputError
from econ.playing import saves
from tests.checks import check_books, story
from tests.engine.test_own_bots import Miser
from tests.engine.test_scenarios import JUNK, leaves, replace_at
from tests.positions import say

SHORT_SAVE = saves.dumps(econ.play("credit_crunch", seed=7, turns=6).at(9).fork(salary=1))


def resealed(saved):
    """The text of a save that has been changed and given a matching checksum."""
    saved["checksum"] = saves._checksum({key: saved.get(key) for key in ("open", "timelines")})
    return json.dumps(saved)


def test_forks_are_saved_with_their_names_and_the_open_one_comes_back(tmp_path):
    game = econ.play("bailout", seed=7)
    game.at(40).fork("<b>no bonus</b>", banker_bonus=0).at(90).fork(salary=0).save(tmp_path / "my game.json")
    opened = econ.load(tmp_path / "my game.json")
    assert opened.name == "salary 0"
    assert [(each.name, each.events) for each in opened.family()] == [
        (each.name, each.events) for each in game.family()
    ]


def test_a_game_saved_in_mid_turn_resumes_at_the_same_question():
    game = say(econ.play("classic", seed=5, bots={"Ada": "human"}), "roll")
    opened = saves.loads(saves.dumps(game))
    assert opened.question.prompt() == game.question.prompt()
    assert story(opened.undo()) == story(game.undo())


def test_a_turn_that_the_rules_no_longer_reproduce_starts_again_and_says_so():
    game = say(econ.play("classic", seed=5, bots={"Ada": "human"}), "roll")
    game.history.events[1] = replace(game.events[1], subject=39)
    opened = saves.loads(saves.dumps(game))
    with pytest.warns(UserWarning, match="starts again"):
        assert opened.question.kind == "roll"


def test_opening_needs_no_bots_and_playing_on_asks_for_them():
    game = econ.play("classic", bots={"Ben": Miser}, turns=9)
    opened = saves.loads(saves.dumps(game))
    assert opened.end.summary() == game.end.summary()
    with pytest.raises(InputError, match='"Miser", which is not here'):
        opened.play_on(4)
    assert story(econ.play(opened, bots={"Ben": Miser}, turns=4)) == story(game.play_on(4))


def test_a_save_opens_after_an_editor_has_been_at_it():
    reindented = json.dumps(json.loads(SHORT_SAVE), indent=2, ensure_ascii=False, sort_keys=True)
    assert (
        saves.loads(reindented.replace("\n", "\r\n").encode("utf-16")).events
        == saves.loads(SHORT_SAVE).events
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SHORT_SAVE[:-200], "damaged"),
        (SHORT_SAVE.replace('"version":1', '"version":2'), "newer Credit Crunch"),
        (SHORT_SAVE.replace("Ada", "Eve"), "checksum"),
        (resealed(json.loads(SHORT_SAVE.replace('"cash",-500', '"cash",-499'))), "books do not balance"),
        ("[]", "not a game"),
        ("[" * 100_000, "damaged"),
    ],
    ids=["cut short", "newer", "edited", "unbalanced", "other JSON", "deep"],
)
def test_a_damaged_or_newer_save_is_refused_by_name(text, message):
    with pytest.raises(InputError, match=rf"^lesson\.json: .*{message}"):
        saves.loads(text, "lesson.json")


@given(st.data())
def test_any_value_anywhere_gives_a_game_or_our_own_error(data):
    saved = json.loads(SHORT_SAVE)
    replace_at(saved, data.draw(st.sampled_from(list(leaves(saved))[1:])), data.draw(JUNK))
    with contextlib.suppress(InputError):
        opened = saves.loads(resealed(saved))
        assert all(opened.at(step).summary() for step in range(len(opened)))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX resource limits")
@pytest.mark.parametrize("on_limit", ["SIG_IGN", "SIG_DFL"], ids=["full disk", "killed"])
def test_a_write_that_fails_part_way_leaves_the_previous_save_whole(tmp_path, on_limit):
    path = tmp_path / "game.json"
    path.write_text(SHORT_SAVE, encoding="utf-8")
    script = (
        "import econ, resource, signal, sys; game = econ.play('bailout');"
        f"signal.signal(signal.SIGXFSZ, signal.{on_limit});"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)); game.save(sys.argv[1])"
    )
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, cwd=tmp_path)
    assert "cannot be written" in done.stderr if on_limit == "SIG_IGN" else done.returncode < 0
    assert path.read_text(encoding="utf-8") == SHORT_SAVE


def test_a_save_grows_in_proportion_to_the_game():
    passive = dict.fromkeys(("Ada", "Ben", "Cleo", "Dev"), "passive")
    short, long = (len(saves.dumps(econ.play("classic", bots=passive, turns=turns))) for turns in (150, 1500))
    assert long < 11 * short


def test_the_ledger_keeps_a_name_from_running_as_a_formula():
    assert ",'=1+1," in econ.play("classic", players=["=1+1", "Ben"], turns=9).ledger_csv()


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("saves").glob("*.json")), ids=lambda path: path.stem
)
def test_the_sample_saves_of_every_release_open_whole_and_play_on(path):
    game = econ.load(path)
    assert game.end.summary() == json.loads(path.with_suffix(".summary").read_text(encoding="utf-8"))
    for each in game.family():
        check_books(each)
    steps = len(game)
    if game.question is not None:
        game.answer(game.question.legal_answers()[0])
    assert len(game.amend(bots={"Ben": "random"}).play_on(3)) > steps + 1
