"""Turns of phrase that every game's sentences share."""


def listed(names: list[str]) -> str:
    """Names as a sentence lists them."""
    return " and ".join(names) if len(names) < 3 else f"{', '.join(names[:-1])} and {names[-1]}"
