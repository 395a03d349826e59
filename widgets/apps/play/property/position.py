"""A form for a position in mid-game, read as the parts of a scenario file."""

from functools import partial
from typing import cast

from econ.core.money import percent
from econ.core.parties import BANK, NOBODY
from econ.core.table import Table
from econ.finance.loans import Loan
from econ.games.credit_crunch.bank import debt
from econ.games.credit_crunch.table import CrunchTable
from econ.games.property.board import BOARD, DEED_SQUARES, HOTEL, squares_in
from econ.games.property.position import FREE
from econ.games.property.table import PropertyTable
from widgets.apps.play.desk import PositionForm
from widgets.apps.play.property.companion import SQUARE_NAMES
from widgets.apps.play.property.deeds import buildings_in_words, in_set_colour
from widgets.apps.play.screen import Screen, box, grid, words

_MORTGAGED = "mortgaged"
_JAILED = "jail "


def position_form(screen: Screen, table: Table, names: list[str]) -> PositionForm:
    form = _Form(screen, cast("PropertyTable", table), names)
    return form.draw(), form.read


class _Form:
    """Starts from the table's own position."""

    def __init__(self, screen: Screen, table: PropertyTable, names: list[str]) -> None:
        self._screen = screen
        self._table = table
        self._crunch = table if isinstance(table, CrunchTable) else None
        self._names = dict(enumerate(names)) | ({BANK: "bank"} if self._crunch else {})
        self._loans = list(self._crunch.loans.loans) if self._crunch else []

    def _key(self, *parts: object) -> str:
        return " ".join(map(str, ("position", self._table.index, *parts)))

    def _value(self, *parts: object) -> str:
        return self._screen.values[self._key(*parts)]

    def _text(self, label: str, default: object, *parts: object) -> str:
        return self._screen.text(self._key(*parts), label, default, style="bare")

    def _select(self, label: str, options: dict[str, str], default: object, *parts: object) -> str:
        return self._screen.select(self._key(*parts), label, options, default, style="bare")

    def _loan_count(self) -> int:
        return int(self._screen.values.get(self._key("loans"), len(self._loans)))

    def draw(self) -> str:
        first = "the banker, listed first," if self._crunch else "the first player"
        return "".join(
            [
                words("The position", "heading"),
                words(f"Type it as it stands when {first} is about to play.", "why"),
                grid(["Player", "Cash", "Square", "Jail cards"], map(self._player, range(self._table.seats))),
                self._bank(),
                grid(["Deed", "Owner", "State", ""], map(self._deed, DEED_SQUARES.values()), "owners"),
            ]
        )

    def _player(self, seat: int) -> list[str]:
        table, name = self._table, self._names[seat]
        position = table.position
        jail = {
            f"{_JAILED}{tries}": f"In jail, {tries} tries made" for tries in range(table.rules.jail_tries)
        }
        square = position.square[seat] if position.jail[seat] == FREE else f"{_JAILED}{position.jail[seat]}"
        cards = {str(count): str(count) for count in range(3)}
        return [
            words(name),
            self._text(f"Cash of {name}", table.cash[seat], "cash", seat),
            self._select(f"Square of {name}", SQUARE_NAMES | jail, square, "square", seat),
            self._select(f"Jail cards of {name}", cards, position.card_holder.count(seat), "cards", seat),
        ]

    def _bank(self) -> str:
        if (table := self._crunch) is None:
            return ""
        screen, count = self._screen, self._loan_count()
        cash = screen.text(self._key("bank cash"), "The bank’s cash", table.cash[BANK])
        owed = screen.text(self._key("bank debt"), "The bank’s debt", debt(table))
        resize = partial(screen.values.__setitem__, self._key("loans"))
        buttons = screen.button("Add a loan", partial(resize, str(count + 1)))
        # It is always there, or it would slide under the pointer that has just added a loan.
        buttons += screen.button(
            "Remove the last", partial(resize, str(count - 1)), objection="There is no loan." * (not count)
        )
        headings = ["Lender", "Borrower", "Still owed", "Rate a turn", "Turns left", "Interest"]
        loans = grid(headings, [self._loan(table, place) for place in range(count)]) if count else ""
        return box("entries", cash, owed, buttons) + loans

    def _loan(self, table: CrunchTable, place: int) -> list[str]:
        usual = Loan(BANK, 1, 0, table.rules.usual_rate, table.rules.usual_term, True)
        loan = self._loans[place] if place < len(self._loans) else usual
        lenders = {str(party): name for party, name in self._names.items() if party != table.bank.banker}
        borrowers = {party: name for party, name in lenders.items() if party != str(BANK)}
        kinds, kind = {"compound": "compound", "simple": "simple"}, "compound" if loan.compound else "simple"
        title = f"Loan {place + 1}"
        return [
            self._select(f"{title}: lender", lenders, loan.lender, "lender", place),
            self._select(f"{title}: borrower", borrowers, loan.borrower, "borrower", place),
            self._text(f"{title}: still owed", loan.owed or "", "amount", place),
            self._text(f"{title}: rate", percent(loan.rate), "percent", place),
            self._text(f"{title}: turns left", loan.turns_left, "turns", place),
            self._select(f"{title}: interest", kinds, kind, "interest", place),
        ]

    def _deed(self, square: int) -> list[str]:
        position, name = self._table.position, BOARD[square].name
        owners = {str(NOBODY): "–"} | {str(party): each for party, each in self._names.items()}
        cells = [
            in_set_colour(square, "deed-name", words(name)),
            self._select(f"Owner of {name}", owners, position.owner[square], "owner", square),
        ]
        owner = int(self._value("owner", square))
        if owner == NOBODY:
            return [*cells, "", ""]
        states = {"0": "–"} | ({} if owner == BANK else {_MORTGAGED: _MORTGAGED})
        if BOARD[square].house_cost:
            states |= {str(count): buildings_in_words(count) for count in range(1, HOTEL + 1)}
        state = _MORTGAGED if position.mortgaged >> square & 1 else position.houses[square]
        owed = [place for place in range(self._loan_count()) if self._value("borrower", place) == str(owner)]
        pledges = {"": "not pledged"} | {str(place): f"for loan {place + 1}" for place in owed}
        pledged = next(
            (at for at, loan in enumerate(self._loans) if square in squares_in(loan.collateral)), ""
        )
        pledge = self._select(f"Pledge of {name}", pledges, pledged, "pledge", square)
        return [
            *cells,
            self._select(f"State of {name}", states, state, "state", square),
            pledge if owed else "",
        ]

    def read(self) -> dict[str, object]:
        parts: dict[str, object] = {"players": [self._read_player(seat) for seat in range(self._table.seats)]}
        if self._crunch:
            bank = {"cash": self._value("bank cash"), "debt": self._value("bank debt")}
            parts["bank"] = {**bank, "deeds": self._read_deeds(BANK)}
            parts["loans"] = [self._read_loan(place) for place in range(self._loan_count())]
        return parts

    def _states(self, party: int) -> dict[str, str]:
        return {
            name: self._value("state", square)
            for name, square in DEED_SQUARES.items()
            if self._value("owner", square) == str(party)
        }

    def _read_deeds(self, party: int) -> dict[str, int]:
        return {name: 0 if state == _MORTGAGED else int(state) for name, state in self._states(party).items()}

    def _read_player(self, seat: int) -> dict[str, object]:
        square = self._value("square", seat)
        where = "jail_tries" if square.startswith(_JAILED) else "square"
        return {
            "name": self._names[seat],
            "cash": self._value("cash", seat),
            where: int(square.removeprefix(_JAILED)),
            "jail_cards": self._value("cards", seat),
            "deeds": self._read_deeds(seat),
            "mortgaged": [name for name, state in self._states(seat).items() if state == _MORTGAGED],
        }

    def _read_loan(self, place: int) -> dict[str, object]:
        loan: dict[str, object] = {
            key: self._value(key, place) for key in ("amount", "percent", "turns", "interest")
        }
        loan |= {key: self._names[int(self._value(key, place))] for key in ("lender", "borrower")}
        held = self._states(int(self._value("borrower", place)))
        loan["collateral"] = [
            name for name in held if self._value("pledge", DEED_SQUARES[name]) == str(place)
        ]
        return loan
