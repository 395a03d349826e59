import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, sparse

from econ.contagion import Network, clear, complete, random_network, ring
from econ.contagion.linear import solve_linear
from econ.contagion.models import MODELS
from econ.core.errors import InputError
from tests.effort import reference_file, sample

PAIR = Network("AB", [50, 110], [60, 80], [[0, 20], [0, 0]], shock=[0, 30])
SLOW_LEAK = Network("AB", [2, 2], [1.5, 1.75], [[0, 1000], [1000, 0]], shock=[1.5, 0])
SETTINGS = {"rogers_veraart": {"alpha": 0.6, "beta": 0.9}, "furfine": {"recovery": 0.4}}


def untidy_network(seed, banks=12, chance=0.3):
    dice = np.random.default_rng(seed)
    loans = dice.uniform(0, 30, (banks, banks)) * (dice.random((banks, banks)) < chance)
    np.fill_diagonal(loans, 0)
    assets = dice.uniform(0, 60, banks) * (dice.random(banks) < 0.85)
    owed = np.maximum(assets + loans.sum(1) - loans.sum(0) - dice.uniform(0, 15, banks), 0)
    return Network(
        range(banks), assets, owed, loans, shock=assets * dice.random(banks) * (dice.random(banks) < 0.3)
    )


def iterated(network, model, start):
    """The models' definitions, applied round after round."""
    loans, outside = network.loans.toarray(), network.external_assets - network.shock
    senior, junior, book = network.external_liabilities, network.borrowed, network.book_equity
    values = np.full(len(network), float(start))
    for _ in range(20_000):
        got = loans @ values
        equity = outside + got - senior - junior
        with np.errstate(all="ignore"):
            failed = {
                "eisenberg_noe": (outside + got) / (senior + junior),
                "eisenberg_noe_senior": np.maximum(0, outside + got - senior) / junior,
                "rogers_veraart": (0.6 * outside + 0.9 * got) / (senior + junior),
                "furfine": 0.4,
                "linear_debtrank": 0,
            }[model]
            solvent = np.minimum(1, equity / book) * (book > 0) if model == "linear_debtrank" else 1
        before, values = values, np.where(junior > 0, np.where(equity > 0, solvent, failed), 1)
        if np.abs(values - before).max() < 1e-14:
            return equity
    raise AssertionError("the iteration did not end")


@pytest.mark.parametrize(
    ("model", "settings", "equity", "outside_loss"),
    [
        ("eisenberg_noe", {}, 6, 16),
        ("eisenberg_noe_senior", {}, -10, 10),
        ("rogers_veraart", {"alpha": 0.5, "beta": 0.5}, -2, 48 + 31),
        ("furfine", {"recovery": "40%"}, -2, 2),
        ("Linear DebtRank", {}, -10, 10),
    ],
)
def test_the_pair_worked_by_hand(model, settings, equity, outside_loss):
    cleared = clear(PAIR, model, **settings)
    assert cleared.equity == pytest.approx([equity, -20])
    assert cleared.by_contagion.tolist() == [equity < 0, False]
    assert cleared.interbank_loss == pytest.approx(10 - equity)
    assert cleared.outside_loss == pytest.approx(outside_loss)


def test_every_reference_case_agrees():
    cases = json.loads(reference_file("clearing_cases.json").read_text(encoding="utf-8"))["cases"]
    assert cases
    for case in cases:
        names = case["banks"]
        loans = np.zeros((len(names), len(names)))
        for loan in case["exposures"]:
            loans[names.index(loan["lender"]), names.index(loan["borrower"])] += loan["amount"]
        network = Network(
            names, case["external_assets"], case["external_liabilities"], loans, shock=case["shock"]
        )
        assert network.book_equity == pytest.approx(case["book_equities"], abs=1e-6)
        for result in case["results"]:
            cleared, label = (
                clear(network, result["model"], **result["parameters"]),
                (case["id"], result["model"]),
            )
            assert cleared.equity == pytest.approx(result["expected_equities"], abs=1e-6, rel=0), label
            assert cleared.recovery == pytest.approx(result["expected_recovery"], abs=1e-6), label
            failed = {*result["negative_equity_banks"], *result.get("zero_equity_banks", [])}
            assert cleared.failed.tolist() == [name in failed for name in names], label
            least = result.get("least_fixed_point", {"equities": result["expected_equities"]})
            worst = cleared.self_fulfilling or cleared
            assert worst.equity == pytest.approx(least["equities"], abs=1e-6, rel=0), label


@pytest.mark.parametrize(
    ("banks", "chance", "networks"), [(12, 0.3, sample(20, 300)), (700, 0.01, sample(1, 5))]
)
def test_equal_ranking_agrees_with_a_linear_program(banks, chance, networks):
    for seed in range(networks):
        network = untidy_network(seed, banks, chance)
        network = (
            network.with_shock(dict(enumerate(network.external_assets * 0.4))) if banks > 100 else network
        )
        debts, outside = (
            network.external_liabilities + network.borrowed,
            network.external_assets - network.shock,
        )
        limits = sparse.diags(debts) - network.loans
        best = optimize.linprog(-np.ones(banks), A_ub=limits, b_ub=outside, bounds=(0, 1))
        assert clear(network).equity == pytest.approx(outside + network.loans @ best.x - debts, abs=1e-6)


@pytest.mark.parametrize("model", MODELS)
@given(seed=st.integers(0, 10**6))
def test_both_fixed_points_are_where_plain_iteration_ends(model, seed):
    network = untidy_network(seed)
    cleared = clear(network, model, **SETTINGS.get(model, {}))
    assert cleared.equity == pytest.approx(iterated(network, model, 1), abs=1e-7)
    assert (cleared.self_fulfilling or cleared).equity == pytest.approx(iterated(network, model, 0), abs=1e-7)


def test_a_slow_leak_is_solved_exactly_and_its_cascade_is_short():
    cleared = clear(SLOW_LEAK)
    exact = np.linalg.solve([[1001.5, -1000], [-1000, 1001.75]], [0.5, 2])
    assert cleared.recovery == pytest.approx(exact, abs=1e-12)
    assert len(cleared.cascade) < 10
    assert cleared.cascade[-1].stage == "settled"
    assert cleared.cascade[-1].equity.tolist() == cleared.equity.tolist()


def test_a_closed_circle_pays_what_it_can_and_might_pay_nothing():
    circle = Network("ABC", 0, 0, [[0, 0, 0.3], [0.1, 0, 0], [0, 0.7, 0]])
    assert clear(circle).recovery == pytest.approx([1, 1 / 7, 1 / 3])
    assert clear(circle).self_fulfilling.recovery.tolist() == [0, 0, 0]
    assert clear(PAIR).self_fulfilling is None


def test_the_smallest_loss_runs_all_the_way_when_debtrank_amplifies_it():
    network = ring(4, lent=1.0001, capital=1).with_shock({"A": 1e-6})
    assert clear(network, "linear_debtrank").failures == 4
    assert clear(network.with_shock({}), "linear_debtrank").failures == 0


def test_a_cascade_takes_one_bank_a_round_along_a_ring():
    steps = clear(ring().with_shock({"A": 4.5}), "eisenberg_noe_senior").cascade
    assert [(step.stage, step.failed.sum()) for step in steps] == [
        ("before", 0),
        ("shock", 1),
        *(("round", failed) for failed in (2, 3, 4, 4)),
    ]
    assert steps[-1].equity[:6] == pytest.approx([-3.5, -2.5, -1.5, -0.5, 0.5, 1])


def test_a_loss_travels_the_length_of_a_long_ring():
    network = ring(25_000, assets=5_000, lent=5_000).with_shock({1: 2_000.5})
    assert clear(network, "eisenberg_noe_senior").failures == 2_000


@pytest.mark.parametrize("core", [0, 12_000])
def test_long_chains_that_barely_leak_are_solved(core):
    size = core + 2_000
    weights = ring(size).loans / 18
    if core:
        tangle = sparse.csr_array(random_network(core, links=3).loans / 20)
        tangle.resize((size, size))
        weights = weights + tangle
    weights = sparse.csr_array(weights.multiply(0.9999 / weights.sum(axis=1)[:, None]))
    truth = np.random.default_rng(0).random(size)
    assert solve_linear(weights, truth - weights @ truth) == pytest.approx(truth, abs=1e-9)


@pytest.mark.parametrize(("fails", "failures"), [(True, 2), ("No", 0)])
def test_zero_equity_is_a_setting_and_rounding_does_not_decide_it(fails, failures):
    network = Network("AB", [0.1, 0.1 + 0.2], [0.2, 0], [[0, 0.2], [0, 0]], shock=[0, 0.1])
    assert clear(network, "furfine", zero_equity_fails=fails).failures == failures


def test_a_pound_of_equity_in_a_trillion_is_still_equity():
    assert clear(Network("A", 1e12 + 1, 1e12, [[0]])).failures == 0


@pytest.mark.parametrize("owed", [8, 9])
def test_debtrank_writes_off_a_bank_that_began_with_no_equity(owed):
    network = Network("AB", [10, 10], [7, owed], [[0, 2], [0, 0]])
    assert clear(network, "linear_debtrank").equity[0] == 3
    assert clear(network.with_capital({"B": 5}), "linear_debtrank").equity[0] == 5


@pytest.mark.parametrize("typed", [0.4, "0.4", "0,4", "40%", 40])
def test_a_share_may_be_a_fraction_or_a_percentage(typed):
    assert clear(PAIR, "furfine", recovery=typed).recovery[1] == 0.4


def test_a_share_of_one_is_the_whole():
    assert clear(PAIR, "rogers_veraart", alpha=1, beta="1").equity == pytest.approx(clear(PAIR).equity)


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (
            lambda: clear(PAIR, "eisenburg"),
            "Choose from: eisenberg_noe, eisenberg_noe_senior, rogers_veraart",
        ),
        (lambda: clear(PAIR, alpha=0.5), "alpha is not a setting of the model eisenberg_noe"),
        (lambda: clear(PAIR, "furfine", recovry=0.5), 'Did you mean "recovery"'),
        (lambda: clear(PAIR, "furfine", recovery=-0.5), "recovery"),
        (lambda: clear(PAIR, "furfine", recovery="nan"), "not a number"),
        (lambda: clear("banks.csv"), "give a Network"),
        (lambda: PAIR.with_shock({"C": 1}), 'no bank "C"'),
        (lambda: PAIR.with_shock({"A": 51}), "cannot lose 51"),
        (lambda: PAIR.with_capital({"A": -1}), "negative"),
        (lambda: Network("AB", [1, None], 0, np.zeros((2, 2))), '"B": the amount is blank'),
        (lambda: Network("AB", 1, 0, np.eye(2)), "cannot lend to itself"),
        (lambda: Network("AB", 1, 0, [[0]]), "2 by 2"),
        (lambda: Network("AA", 1, 0, np.zeros((2, 2))), "two banks"),
        (lambda: complete(100_000), "more than the limit"),
        (lambda: ring(10**9), "from 2 to 200,000"),
    ],
)
def test_bad_requests_are_refused_with_their_cause(act, message):
    with pytest.raises(InputError, match=message):
        act()
