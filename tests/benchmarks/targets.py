"""How a benchmark reports a figure beside its target."""

from econ.build import is_compiled

BUILD = "compiled" if is_compiled() else "plain Python"


class Targets:
    def __init__(self):
        self.missed = False

    def at_least(self, name, figure, least):
        self._report(name, figure, f"at least {least:g}", figure >= least)

    def at_most(self, name, figure, most):
        self._report(name, figure, f"at most {most:g}", figure <= most)

    def _report(self, name, figure, target, met):
        self.missed |= not met
        print(f"{'met   ' if met else 'MISSED'} {name}: {figure:,.2f} ({target})")
