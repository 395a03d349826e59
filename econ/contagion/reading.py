"""Networks from users' own data."""

from typing import TYPE_CHECKING, TypeVar

from scipy import sparse

from econ.contagion.entropy import spread_evenly
from econ.contagion.exposures import read_loans
from econ.contagion.network import Network, check_size
from econ.contagion.roster import Roster, read_roster
from econ.core.errors import InputError, quoted
from econ.tabular import Source

if TYPE_CHECKING:
    import networkx as nx

Node = TypeVar("Node")


def read_network(banks: Source, exposures: Source, *, decimal: str | None = None) -> Network:
    """A network from a table of banks and a list or matrix of their loans to each other.

    Each may be a CSV or Excel file (a path, or bytes), a DataFrame or a list of rows. `decimal` is "."
    or ",", for a file in which `1,234` could mean either of two things.
    """
    roster = read_roster(banks, decimal)
    return _network(roster, read_loans(exposures, roster, decimal), estimated=False)


def estimate_network(banks: Source, *, decimal: str | None = None) -> Network:
    """A network whose loans are estimated from the banks' `interbank_assets` and `interbank_liabilities`.

    This is the maximum-entropy estimate (Upper and Worms, 2004). It spreads every bank's lending as
    evenly as the totals allow. Real lending is more concentrated, so real contagion may differ greatly.
    """
    roster = read_roster(banks, decimal, totals=True)
    try:
        loans = spread_evenly(
            roster.names, roster.amounts["interbank_assets"], roster.amounts["interbank_liabilities"]
        )
    except InputError as error:
        raise InputError(f"{roster.table.body.name}: {error}") from None
    return _network(roster, sparse.coo_array(loans), estimated=True)


def network_from_graph(graph: "nx.DiGraph[Node]") -> Network:
    """A network from a directed networkx graph whose edges run from lender to borrower.

    Nodes need `external_assets` and `external_liabilities`, and may have a `shock`. Edges need an
    `amount` or a `weight`.
    """
    import networkx as nx

    if not isinstance(graph, nx.DiGraph):
        raise InputError(
            "give a directed networkx graph, with edges from lender to borrower. "
            "If each link of yours is a loan both ways, use graph.to_directed()."
        )
    if not graph:
        raise InputError("a network needs at least one bank.")
    check_size(len(graph), graph.number_of_edges())
    positions = {node: at for at, node in enumerate(graph)}
    nodes = [(f"the node {quoted(node)}", facts) for node, facts in graph.nodes(data=True)]
    edges = list(graph.edges(data=True))
    amounts = [
        _fact(f"the edge from {quoted(one)} to {quoted(two)}", facts, "amount", "weight")
        for one, two, facts in edges
    ]
    ends = [positions[edge[0]] for edge in edges], [positions[edge[1]] for edge in edges]
    return Network(
        graph,
        [_fact(node, facts, "external_assets", "external_asset") for node, facts in nodes],
        [_fact(node, facts, "external_liabilities") for node, facts in nodes],
        sparse.coo_array((amounts, ends), shape=(len(graph), len(graph))),
        shock=[_fact(node, {"shock": 0, **facts}, "shock") for node, facts in nodes],
        estimated=bool(graph.graph.get("estimated")),
    )


def _fact(owner: str, facts: dict[str, object], *keys: str) -> float:
    key = next((key for key in keys if key in facts), None)
    if key is None:
        raise InputError(f'{owner} has no "{keys[0]}".')
    try:
        return float(str(facts[key]))
    except ValueError:
        raise InputError(f'the "{key}" of {owner} is {quoted(facts[key])}, which is not a number.') from None


def _network(roster: Roster, loans: sparse.coo_array, *, estimated: bool) -> Network:
    amounts = roster.amounts
    return Network(
        roster.names,
        amounts["external_assets"],
        amounts["external_liabilities"],
        loans,
        shock=amounts.get("shock", 0.0),
        estimated=estimated,
    )
