import pytest
from playwright.sync_api import expect

import econ
from econ.study.bailout.walkthrough import AFTERWARDS, CHOICE, MOVES
from tests.browser.drawing import drawn, settle
from tests.widgets.reading import notes, words
from widgets.kit.text import money

pytestmark = pytest.mark.browser


def assert_amounts_are_the_ledgers(figure, stage):
    said, moment = words(figure), stage.moment
    sheets = said[said.index(f"Balance sheets, round {moment.round}") :]
    shown = [sheets[place + 1] for place, word in enumerate(sheets) if word in ("has", "owes")]
    books = [moment.balance_sheet(party) for party in ("bank", *range(moment.table.seats))]
    sides = [side for sheet in books for side in (sheet.assets, sheet.debts)]
    assert shown == [money(sum(entry.amount for entry in side)) for side in sides]
    owed = [money(amount) for *_, amount in moment.debt_graph().edges(data="amount")]
    assert sorted(note.split(" ")[0] for note in notes(figure)) == sorted(owed)
    if stage.number == MOVES:
        ledger = moment.game.ledger()
        paid = ledger[ledger.step.between(stage.since.step + 1, moment.step)]
        rows = [(said[place - 3].lower(), said[place - 2].lower(), word) for place, word in enumerate(said)]
        assert len(paid)
        for row in paid.itertuples():
            assert (row.payer.lower(), row.payee.lower(), money(row.amount)) in rows


def test_a_rescue_and_a_collapse_are_walked_both_ways_and_exported(browser, tmp_path):
    crisis = econ.Walkthrough(econ.play("bailout", seed=7))
    page = browser.run_cells("import econ, widgets; widgets.Explorer(econ.play('bailout', seed=7))")
    header = page.locator(".cc-explorer > .cc-header")
    header.get_by_role("button", name="Rescue").click(trial=True)
    assert header.bounding_box()["height"] < 40, "the tools no longer fit on one line"
    header.get_by_role("button", name="Rescue").click()
    app = page.locator(".cc-bailout")

    def press(name):
        app.get_by_role("button", name=name, exact=True).click()

    def see(number, key="nobody"):
        stage = crisis.stage(number, key)
        expect(app.locator(".cc-sentence")).to_have_text(stage.sentence)
        settle(page)
        assert_amounts_are_the_ledgers(drawn(app, "bailout"), stage)

    for label, key in (("Dev rescues it", "rescuer 4"), ("Let it fail", "nobody")):
        for number in range(CHOICE):
            see(number)
            press("Next")
        press(label)
        see(MOVES, key)
        expect(app.get_by_role("button", name="Next")).to_be_focused()
        page.keyboard.press("PageDown")
        for number in range(AFTERWARDS, 0, -1):
            see(number, key)
            page.keyboard.press("ArrowLeft")
    see(0)

    with page.expect_download() as saving:
        press("Export a web page")
    saving.value.save_as(path := tmp_path / "walkthrough.html")
    assert path.stat().st_size < 8_000_000
    assert not page.errors, browser.lab.output[-3000:]
    assert not page.outside_requests

    offline = browser.open_file(path)
    settle(offline)
    for keys, key in ((["ArrowRight"] * CHOICE + ["1"], "rescuer 4"), (["ArrowLeft", "2"], "nobody")):
        for each in keys:
            offline.keyboard.press(each)
        stage = crisis.stage(MOVES, key)
        expect(offline.locator(".cc-sentence")).to_have_text(stage.sentence)
        assert_amounts_are_the_ledgers(drawn(offline, "This choice"), stage)
    moves = len(crisis.outcome("nobody").moves)
    for move, each in enumerate(["1", *["ArrowRight"] * (moves - 1)]):
        offline.keyboard.press(each)
        expect(offline.locator(".cc-sentence")).to_have_text(crisis.stage(MOVES, "nobody", move).sentence)
    offline.keyboard.press("ArrowRight")
    expect(offline.locator(".cc-sentence")).to_have_text(crisis.stage(AFTERWARDS).sentence)
    offline.keyboard.press("End")
    expect(offline.locator(".cc-sentence")).to_contain_text("On the same dice")
    assert offline.requests == [path.as_uri()]
    assert not offline.errors
