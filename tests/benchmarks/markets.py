"""Print the tables of docs/model.md: `python -m tests.benchmarks.markets [effects|robustness|maps]`."""

import sys

from tests.markets.experiments import CLAIMS, VARIATIONS, arm, broken

ARMS = (
    ("calm", {}),
    ("crunch", {}),
    ("crunch", {"wary_rounds": 3}),
    ("crunch_no_rule", {}),
    ("crunch_thick_capital", {}),
    ("crunch_recapitalised", {}),
    ("crunch_state_loan", {}),
    ("funding_run", {}),
    ("funding_run", {"rescue_policy": "last_resort"}),
    ("funding_run", {"bank_fire_sales": True}),
    ("insolvent_run", {}),
    ("insolvent_run", {"lend_to_insolvent": True}),
    ("insolvent_run", {"rescue_policy": "recapitalise"}),
    ("price_crash", {}),
    ("price_crash", {"loan_to_value": "60%"}),
    ("price_crash", {"margin_calls": True}),
    ("fire_sales", {}),
    ("bank_run", {}),
    ("bank_run", {"deposit_insurance": 515}),
)


def line(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def effects():
    for name, settings in ARMS:
        seen = arm(name, 400, **settings)
        line(
            f"`{name}`" + "".join(f", `{key}={value}`" for key, value in settings.items()),
            *(f"£{amount:,.0f}" for amount in (seen.lent, seen.refused_sound, seen.spent)),
            f"{seen.index:.2f}",
            f"{seen.repossessions:.2f}",
            f"{seen.bankruptcies:.2f}",
            *(f"{share:.0%}" for share in (seen.collapsed, seen.ends_insolvent)),
            *(f"£{amount:,.0f}".replace("£-", "−£") for amount in (seen.outlay, seen.cost)),
        )
    print(
        "Lent in the boom:",
        *(arm("price_crash", 400, **cap).lent_in_boom for cap in ({}, {"loan_to_value": "60%"})),
    )


def robustness():
    for variation in VARIATIONS:
        for claim in CLAIMS:
            if parts := broken(claim, 100, variation):
                line(*variation, claim.__name__, "; ".join(parts))


def maps():
    print("Fire sales: the index after round 12, less the index without them, by fall and impact")
    for fall in (10, 25, 40, 60):
        cells = []
        for impact in (0, 40, 80, 160, 320):
            settings = {"shock_size": fall, "price_impact": impact, "round_limit": 12}
            sold, held = (arm(name, 100, **settings).index for name in ("fire_sales", "price_crash"))
            cells.append(f"{sold:.2f} / {held:.2f}")
        line(f"{fall}%", *cells)
    print("Runs: banks collapsed by round 12, by rumour and herding")
    for rumour in (5, 10, 20, 30, 50):
        runs = (
            arm("bank_run", 100, shock_size=rumour, herding=herding, round_limit=12)
            for herding in (0, 25, 50, 100, 200)
        )
        line(f"{rumour}%", *(f"{run.collapsed:.0%}" for run in runs))
    print("Runs: by insurance")
    line(
        *(
            f"£{cap}: {arm('bank_run', 100, deposit_insurance=cap, round_limit=12).collapsed:.0%}"
            for cap in (0, 130, 260, 390, 515)
        )
    )


if __name__ == "__main__":
    for table in (effects, maps, robustness):
        if table.__name__ in sys.argv[1:] or not sys.argv[1:]:
            table()
