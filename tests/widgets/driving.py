"""Working an app from Python, as its page would."""


def from_page(widget, content, buffers=()):
    widget._handle_custom_msg(content, list(buffers))


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def find(app, kind):
    return next(part for part in parts(app) if isinstance(part, kind))


def press(app, label):
    next(part for part in parts(app) if getattr(part, "description", "") == label).click()
    app.job.wait()
