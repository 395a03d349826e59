"""Looking at steps, answering for people, undoing and forking."""

import pytest

import econ
from econ import Answer, InputError
from econ.core.chance import DICE, Stream
from econ.playing import history
from tests.checks import check_books, story
from tests.positions import payments, player, say


@pytest.fixture
def game():
    return econ.play("bailout", seed=7)


def opening_throws(game):
    throws = {}
    for event in game.events:
        if event.kind in ("move", "jail_try") or "third double" in event.sentence:
            throws.setdefault((event.round, event.who), event.number)
    return throws


def test_a_seed_gives_the_same_draws_everywhere():
    assert [Stream(7, 0, DICE).at(place) for place in (0, 1, 2**31)] == [293608904, 2731767256, 2411106692]
    assert Stream(7, 0, DICE).at(0) not in (Stream(8, 0, DICE).at(0), Stream(7, 1, DICE).at(0))


def test_seed_7_for_twenty_turns_twice_gives_the_same_ledger():
    first, second, other = (econ.play("credit_crunch", seed=seed, turns=20).ledger() for seed in (7, 7, 8))
    assert first.equals(second) and not first.equals(other)
    assert list(first.columns) == ["step", "round", "payer", "payee", "amount", "kind", "rule"]


def test_a_changed_rule_leaves_later_throws_alone():
    usual, changed = (
        opening_throws(econ.play("classic", seed=3, turns=150, jail_tries=tries)) for tries in (3, 1)
    )
    shared = usual.keys() & changed.keys()
    assert len(shared) > 100
    assert all(usual[key] == changed[key] for key in shared)


def test_any_step_is_seen_without_replaying_from_the_start(monkeypatch):
    game = econ.play("classic", bots=dict.fromkeys(("Ada", "Ben", "Cleo", "Dev"), "passive"), turns=1000)
    game.at(-1)
    applied = []
    apply = history.Snapshot.apply
    monkeypatch.setattr(history.Snapshot, "apply", lambda self, event: applied.append(apply(self, event)))
    assert game.at(len(game) - 100).round > 200
    assert len(applied) < history.STEPS_BETWEEN_CHECKPOINTS


def test_moments_by_step_kind_and_round(game):
    assert game.at("bust").event.rule == "C22"
    assert (game.at(round=5).round, game.at(game.at(round=5).step + 1).round) == (5, 6)
    assert game.at(-1).step == len(game) - 1
    for wrong, message in [
        ({"where": "bsut"}, 'Did you mean "bust"'),
        ({"where": 10**6}, "range"),
        ({"round": 999}, "range"),
    ]:
        with pytest.raises(InputError, match=message):
            game.at(**wrong)


def test_flows_are_gross_and_add_up_over_spans(game):
    late, ledger = game.at(200), game.ledger()
    assert sum(flow.amount for flow in late.flows(since=70)) == ledger.query("70 < step <= 200").amount.sum()
    assert {"loan", "repayment"} <= {flow.kind for flow in late.flows()}


def test_a_balance_sheet_balances_and_the_debt_graph_agrees_with_it(game):
    moment = game.at("bust")
    sheet = moment.balance_sheet("Ben")
    debts = sum(entry.amount for entry in sheet.debts)
    assert sum(entry.amount for entry in sheet.assets) == debts + sheet.equity
    assert moment.debt_graph().out_degree("Ben", weight="amount") == debts > 0


def test_rounds_hide_the_future_and_include_the_round_of_the_collapse(game):
    bust = game.at("bust")
    assert [record.round for record in bust.rounds()] == list(range(bust.round + 1))
    assert bust.rounds()[-1].figures["bank_cash"] == bust.summary()["bank"]["cash"]
    assert game.by_round().query("bank_open == 0")["round"].min() == game.at("collapse").round


def test_figures_by_round_follow_a_game_as_it_grows(game):
    growing = econ.play("bailout", seed=7, turns=0)
    while not growing.over:
        growing.play_on(7).round_records()
    assert growing.round_records() == game.round_records()


def test_a_fork_changes_a_setting_in_mid_turn(game):
    pay = game.at("banker_pay")
    fork = game.at(pay.step - 1).fork(banker_salary=1, banker_bonus=0)
    assert fork.at("banker_pay").event.amount == 1
    assert game.first_difference(fork) == (pay.step, pay.step + 1)


def test_a_fork_changes_a_throw_and_the_later_dice_stay(game):
    move = game.steps("move")[9]
    fork = game.at(move - 1).fork(dice=[(1, 2)])
    assert fork.events[move + 1].number == 12
    assert opening_throws(fork)[6, 1] == opening_throws(game)[6, 1]


def test_a_fork_changes_a_decision(game):
    index = next(index for index, each in enumerate(game.decisions) if each.kind == "rescue")
    fork = game.revisit(index).answer(Answer("no"))
    assert fork.at("collapse").round == game.at("bailout").round


def test_forks_are_forked_named_and_removed(game):
    child = game.at(30).fork(salary=200)
    grandchild = child.at(31).fork("thrift", salary=50)
    assert [each.name for each in game.family()] == ["bailout", "salary 200", "thrift"]
    assert [grandchild.at(step).table.rules.salary for step in (30, 31, 32)] == [100, 200, 50]
    child.remove()
    assert game.family() == [game]


def test_an_opening_setting_changes_only_at_step_0(game):
    assert game.at(0).fork(box=15_140).at(0).summary()["bank"]["cash"] == 7570
    with pytest.raises(InputError, match="step 0"):
        game.at(5).fork(box=15_140)
    assert len(game.forks) == 1


def test_an_illegal_or_stale_answer_changes_nothing():
    game = econ.play("classic", bots={"Ada": "human"})
    question, before = game.question, story(game)
    for wrong in (Answer("build", 1), Answer("build", 99), Answer("dance"), "roll"):
        with pytest.raises(InputError):
            game.answer(wrong)
    assert (story(game), game.question) == (before, question)
    game.answer(Answer("roll"), question)
    after = story(game)
    with pytest.raises(InputError, match="already been answered"):
        game.answer(Answer("roll"), question)
    assert story(game) == after


def test_any_number_of_decisions_can_be_undone():
    game = econ.play("credit_crunch", seed=2, bots={"Ben": "human"}, starting_cash=2000)
    trail = []
    for luck in range(30):
        trail.append((story(game), game.question.prompt()))
        game.answer(game.question.any_answer(luck * 8))
    for back in (1, 4, 25):
        game.undo(back)
        assert (story(game), game.question.prompt()) == trail[-back]
        del trail[-back:]
    with pytest.raises(InputError, match="nobody has made"):
        game.undo()


def test_a_seat_changes_hands_in_mid_turn():
    game = say(econ.play("classic", seed=1, bots={"Ada": "human"}, turns=12), "roll")
    assert game.amend(bots={"Ada": "lively"}).end.summary()["turns"] == 12
    assert game.at(3).fork(bots={"Ben": "human"}).question.seat == 1
    check_books(game)


def test_a_fork_keeps_typed_dice_and_discards_later_decisions():
    game = econ.play("classic", players=[{"bot": "human"}, {"bot": "passive"}], real_board=True, turns=1)
    say(game, "roll").answer(game.question.choices()[1].answer)
    fork = say(say(game, "yes").at(0).fork(salary=1), "roll")
    assert (player(fork, "Ada")["square"], fork.question.kind, payments(fork)) == (3, "buy", [])


def test_a_scenario_can_start_from_any_moment(game):
    rest = econ.play(game.at(150).scenario())
    assert story(rest)[1:] == story(game)[-len(rest) + 1 :]


def test_a_moment_takes_any_kind_of_whole_number_and_another_moment():
    game = econ.play(seed=7, turns=12)
    assert game.end.flows(since=game.at(9)) == game.end.flows(since=9.0) != game.end.flows()
    assert game.end.flows(since=10**6) == []
    assert game.end.balance_sheet(1.0) == game.end.balance_sheet("Ben")
    with pytest.raises(econ.InputError, match="party"):
        game.end.balance_sheet(-1)
