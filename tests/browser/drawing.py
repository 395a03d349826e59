"""Reading what a page has really drawn."""


def settle(page):
    """Wait until something is drawn, and every step asked for and every drawing has finished."""
    page.wait_for_function("window.creditCrunch?.draws > 0", polling=50)
    page.evaluate("creditCrunch.settled()")


def drawn(within, name):
    """The data and layout of the first visible plot of this name, in a page or a part of one."""
    layers = within.locator(f'[data-plot="{name}"][data-draws]:visible .cc-layers').first
    return layers.evaluate(
        """async layers => {
            await creditCrunch.settled();
            const data = [...layers.children].flatMap(graph => graph.data ?? []);
            return JSON.parse(JSON.stringify({data, layout: layers.firstChild.layout}));
        }"""
    )
