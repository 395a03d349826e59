"""Working the table as its page does: by reading the HTML and sending presses and edits."""

from html.parser import HTMLParser

from tests.widgets.driving import from_page
from widgets.apps.play.app import Play


class Drawn(HTMLParser):
    """The words, buttons and fields of a screen's HTML."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.buttons, self.fields, self._words, self._select = set(), {}, {}, [], None
        self.feed(html)
        self.text = " ".join(self._words)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.tags.add(tag)
        if "data-press" in given:
            self.buttons[given["data-press"]] = given
        elif "data-field" in given:
            self._select = self.fields[given["data-field"]] = {**given, "options": []}
        elif tag == "option":
            self._select["options"].append(given["value"])

    def handle_data(self, data):
        self._words.append(data)


class Driver:
    """A `Play` whose bots move at once, unless it is `paced`."""

    def __init__(self, game="credit_crunch", *, autosave=None, paced=False, app=None):
        self.app = app or Play(game, autosave=autosave)
        self.replies = []
        for screen in (self.app._screen, self.app._lobby.screen):
            screen.send = self.replies.append
        if not paced:
            self.app._pace.value = 0

    @property
    def game(self):
        return self.app.game

    @property
    def screen(self):
        return self.app._lobby.screen if self.app._in_lobby else self.app._screen

    @property
    def drawn(self):
        return Drawn(self.screen.view["html"])

    @property
    def text(self):
        return self.drawn.text

    def send(self, **message):
        """Returns what the notice then says."""
        from_page(self.screen, {"stamp": self.screen.view["stamp"], **message})
        return self.app.notice.text

    def press(self, *keys):
        for key in keys:
            assert key in self.drawn.buttons, (key, list(self.drawn.buttons))
            assert self.send(press=key) == ""
        return self

    def fill(self, values):
        for name, value in values.items():
            assert name in self.drawn.fields, (name, list(self.drawn.fields))
            assert self.send(field=name, value=str(value)) == ""
        return self

    def header(self, name):
        self.app._openers[name].click()
        assert self.app.notice.text == ""
        return self

    def tick(self):
        from_page(self.screen, {"tick": self.screen.view["tick"]})
