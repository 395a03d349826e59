"""A lesson as a student meets it, in JupyterLab and on the site."""

import re

from playwright.sync_api import expect

from tests.browser.drawing import settle
from tests.course import reading
from widgets.apps.course.cards import exercises_card
from widgets.apps.course.parts import Right, Sum
from widgets.launch import site
from widgets.launch.notebooks import course_notebooks

TRY_ANSWERS = """tries => tries.map((answers, at) => answers.map(answer => {
    const exercise = document.querySelectorAll('.cc-exercise')[at];
    const input = exercise.querySelector('input');
    if (input) (input.value = answer), exercise.querySelector('button').click();
    else [...exercise.querySelectorAll('button')].find(button => button.textContent === answer).click();
    return exercise.querySelector('.cc-feedback').textContent;
}))"""


def work_through_lesson_4(page):
    def card(words):
        return page.locator(".cc-lesson", has_text=words)

    settle(page)
    assert page.locator(".cc-plot").first.bounding_box()["y"] < 450
    guess, experiment = card("One loan goes bad"), card("Raise the loss")
    blur = experiment.locator(".cc-shown > *").first
    expect(guess.locator(".cc-answer")).to_be_hidden()
    expect(guess.locator(".cc-plot")).to_be_hidden()
    expect(blur).to_have_css("filter", "blur(9px)")

    guess.get_by_role("button", name="4", exact=True).click()
    expect(guess.locator(".cc-answer")).to_contain_text("The answer is “24”")
    expect(guess.get_by_text("Why “4” tempts")).to_be_visible()
    expect(guess.get_by_text("Why “1” tempts")).to_be_hidden()
    expect(guess.locator(".cc-plot")).to_contain_text("It cuts 24")
    expect(blur).to_have_css("filter", "none")

    experiment.get_by_role("group", name="It loses").get_by_role("button", name="2").click()
    expect(experiment.locator(".cc-plot")).to_contain_text("It cuts 48")
    experiment.get_by_role("button", name="8").click()
    expect(experiment.locator(".cc-sentence")).to_contain_text("The bank has 98, so it need cut nothing")

    chain = page.locator(".cc-lesson:has(.cc-stepper)")
    chain.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowRight")
    expect(chain.locator(".cc-sentence")).to_contain_text("less room to lend")

    step = page.locator(".cc-exercise", has_text="How much must it cut?")
    expect(step.get_by_text("195 − 150")).to_be_hidden()
    for typed, told in (("50", "has gone already"), ("dd", "in figures"), ("45", "Right")):
        step.get_by_role("textbox").fill("")
        step.get_by_role("textbox").press_sequentially(typed + "\n")
        expect(step.locator(".cc-feedback")).to_contain_text(told)
    step.get_by_text("Worked solution").click()
    expect(step.get_by_text("195 − 150")).to_be_visible()
    assert not page.errors and not page.outside_requests


def test_a_lesson_in_jupyterlab(browser):
    work_through_lesson_4(browser.open_shipped("course/04_crunch.ipynb"))


def test_the_same_lesson_on_the_site(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(site, "course_notebooks", lambda: course_notebooks()[3:4])
    page = browser.open_file(site.write_site(tmp_path))
    page.get_by_role("link", name="Why refuse good borrowers?").click()
    page.locator("body[data-ready]").wait_for()
    work_through_lesson_4(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def replies(exercise):
    """What a student might give, and what each should be told."""
    if not isinstance(exercise, Sum):
        return {option: "" if isinstance(why, Right) else why for option, why in exercise.options.items()}
    worked_out = re.findall(r"−?£?\d+(?:[,.]\d+)*%?", exercise.solution)[-1]
    return {
        worked_out: "",
        **{f"{wrong:f}": hint for wrong, hint in exercise.mistakes.items()},
        "987654": exercise.hint,
    }


def test_every_exercise_passes_its_solution_and_hints_at_each_mistake(browser, tmp_path):
    exercises = [each for number in reading.NUMBERS for each in reading.exercises(number)]
    expected = [replies(each) for each in exercises]
    assert exercises[0].answer == 52_000
    expected[0] |= dict.fromkeys(["52k", " 52 000 ", "52000,0", "52,000.00", "52000 pounds"], "")
    expected[0] |= dict.fromkeys(["", "lots", "5,2,0", "50000+2000"], "Type one number, in figures.")
    (tmp_path / site.LIBRARY).touch()
    (tmp_path / "all.html").write_text(
        site.page_of("All", exercises_card("Exercise", exercises).pieces()), encoding="utf-8"
    )
    page = browser.open_file(tmp_path / "all.html")
    page.locator("body[data-ready]").wait_for()
    told = page.evaluate(TRY_ANSWERS, [list(each) for each in expected])
    assert told == [
        [f"✗ Not yet. {hint}" if hint else "✓ Right." for hint in each.values()] for each in expected
    ]
