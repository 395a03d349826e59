"""Networks of banks, and how a loss travels through them.

Build or read a `Network`, shock it, and `clear` it:

    clear(ring(10).with_shock({"A": 4.5}), "eisenberg_noe_senior").failures  # 4
"""

from econ.contagion.clearing import Clearing, clear
from econ.contagion.experiments import contagion_window, ring_against_complete
from econ.contagion.games import network_at
from econ.contagion.network import Network
from econ.contagion.policy import Rescue, rank_by_damage, rescue
from econ.contagion.reading import estimate_network, network_from_graph, read_network
from econ.contagion.shapes import complete, core_periphery, pairs, random_network, ring, star

__all__ = [
    "Clearing",
    "Network",
    "Rescue",
    "clear",
    "complete",
    "contagion_window",
    "core_periphery",
    "estimate_network",
    "network_at",
    "network_from_graph",
    "pairs",
    "random_network",
    "rank_by_damage",
    "read_network",
    "rescue",
    "ring",
    "ring_against_complete",
    "star",
]
