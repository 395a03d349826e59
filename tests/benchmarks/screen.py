"""The explorer in Chromium, beside the same figures as stock `FigureWidget`s.

Run it from the repository's root: python -m tests.benchmarks.screen [--only PART] [--steps N]
"""

import argparse
import json
import time
from statistics import median, quantiles

from tests.browser.drawing import settle
from tests.browser.harness import in_kernel, open_browser, run_all, write_notebook

FIRST_STEP = 150
TIMED_STEPS = 30
PREPARE = f"""
import gc, time, ipywidgets, plotly.graph_objects as go
import econ
from widgets.apps.explorer import Explorer
from widgets.views.registry import views_of
game = econ.play("credit_crunch", seed=7, turns=120)
start = game.at({FIRST_STEP})
views = views_of(start)
[view.draw(start) for view in views]
go.Figure(views[0].draw(start).to_dict())
"""
OURS = "app = Explorer(start)\nif {count} > 2: app.views.tabs.value = 'All'\napp"
STOCK = """
def drawn(view, step):
    return view.draw(game.at(step)).update_layout(width=520, height=380, datarevision=step)

def advance(_button):
    global step
    step += 1
    for view, widget in zip(views, widgets):
        figure = drawn(view, step)
        if len(figure.data) != len(widget.data):
            widget.data = []
            widget.add_traces(figure.data)
        with widget.batch_update():
            for old, new in zip(widget.data, figure.data):
                old.update(new.to_plotly_json(), overwrite=True)
            layout = figure.layout.to_plotly_json()
            del layout["template"]
            widget.layout.update(layout, overwrite=True)

step = start.step
widgets = [go.FigureWidget(drawn(view, step).to_dict()) for view in views[:{count}]]
button = ipywidgets.Button(description="Next").add_class("stock-next")
button.on_click(advance)
ipywidgets.VBox([button, ipywidgets.Box(widgets, layout={{"flex_flow": "row wrap"}})])
"""
PAINTED = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)));"
OUR_STEP = f"""async () => {{
    const began = performance.now();
    document.querySelector('[data-move=next]').click();
    await creditCrunch.settled();
    {PAINTED}
    return performance.now() - began;
}}"""
STOCK_STEP = f"""async () => {{
    const graphs = [...document.querySelectorAll('.js-plotly-plot')];
    const wanted = graphs[0].layout.datarevision + 1;
    const began = performance.now();
    document.querySelector('.stock-next').click();
    while (graphs.some(graph => graph._fullLayout.datarevision !== wanted))
        await new Promise(done => setTimeout(done, 2));
    {PAINTED}
    return performance.now() - began;
}}"""


def open_timed(browser, cell, count):
    """A page with its figures drawn, the seconds that they took, and the bytes that the kernel sent."""
    notebook = write_notebook(browser.lab.folder / f"{time.monotonic_ns()}.ipynb", [cell.format(count=count)])
    page = browser.open_in_lab(notebook.name)
    page.set_viewport_size({"width": 1280, "height": 1600})
    in_kernel(page, PREPARE)
    sizes = []

    def note(frame):
        # The browser's tools report a binary frame in base64.
        sizes.append(len(frame["payloadData"]) * (0.75 if frame["opcode"] == 2 else 1))

    tools = page.context.new_cdp_session(page)
    tools.on("Network.webSocketFrameReceived", lambda event: note(event["response"]))
    tools.send("Network.enable")
    began = time.perf_counter()
    run_all(page)
    page.wait_for_function(f"document.querySelectorAll('.js-plotly-plot .svg-container').length >= {count}")
    page.evaluate(f"async () => {{ await window.creditCrunch?.settled(); {PAINTED} }}")
    seconds = time.perf_counter() - began
    tools.detach()
    return page, seconds, sum(sizes)


def metrics(tools):
    return {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}


def time_steps(page, script):
    """Milliseconds a step: the median, the 95th percentile, and processor time in page and kernel."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def processor_seconds():
        return metrics(tools)["TaskDuration"] + float(in_kernel(page, "print(time.process_time())"))

    times, before = [], processor_seconds()
    for _ in range(TIMED_STEPS):
        page.wait_for_timeout(250)
        times.append(page.evaluate(script))
    used = 1000 * (processor_seconds() - before) / TIMED_STEPS
    tools.detach()
    return median(times), quantiles(times, n=20)[-1], used


def compare(browser, count):
    results = []
    for cell, script in ((OURS, OUR_STEP), (STOCK, STOCK_STEP)):
        page, seconds, sent = open_timed(browser, cell, count)
        results.append((sent / 1e6, seconds, *time_steps(page, script)))
        browser.close_pages()
    print(f"\n{count} figures{'':20}{'explorer':>10}{'stock':>10}{'ratio':>8}")
    rows = (
        "sent at start, MB",
        "first paint, s",
        "a step, median ms",
        "a step, 95th percentile ms",
        "a step, processor ms",
    )
    for name, ours, stock in zip(rows, *results, strict=True):
        print(f"{name:29}{ours:10.1f}{stock:10.1f}{ours / stock:8.2f}")


def long_game(page):
    in_kernel(page, "game = econ.play('classic', players=[{'bot': 'passive'}] * 4, round_limit=2600)")
    print("\nA step with every view drawn: median ms, processor ms")
    for turn in (10, 1000, 10_000):
        in_kernel(page, f"app.show(game.at(game.history.ends[{turn}]))")
        settle(page)
        middle, _, used = time_steps(page, OUR_STEP)
        print(f"at turn {turn:<21,}{middle:10.1f}{used:10.1f}")


def leaks(page, steps):
    """Play one stretch of a game over and over, so that whatever grows is a leak."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    in_kernel(page, "app.show(start); app.timeline.transport.speed = 30")
    count = "gc.collect(); print([len(gc.get_objects()), len(ipywidgets.widgets.widget._instances)])"
    print("\nsteps played   page MB   nodes  listeners  kernel objects  widgets")
    laps = max(steps // 200, 2)
    for lap in range(1, laps + 1):
        page.locator("[data-move=play]").click()
        reached = f"document.querySelector('.cc-transport').dataset.step >= {FIRST_STEP + 200}"
        page.wait_for_function(reached, polling=50)
        page.locator("[data-move=play]").click()
        settle(page)
        in_kernel(page, "app.show(start)")
        settle(page)
        if lap in (1, laps // 2, laps):
            tools.send("HeapProfiler.collectGarbage")
            held = metrics(tools)
            objects, widgets = json.loads(in_kernel(page, count))
            in_page = (
                f"{held['JSHeapUsedSize'] / 1e6:10.1f}{held['Nodes']:8.0f}{held['JSEventListeners']:11.0f}"
            )
            print(f"{lap * 200:12,}{in_page}{objects:16,}{widgets:9}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1000, help="steps of the leak check; an hour is 7200")
    parser.add_argument("--only", choices=["stock", "long", "leaks"], help="run one part")
    options = parser.parse_args()
    with open_browser() as browser:
        if options.only in (None, "stock"):
            for count in (2, 5):
                compare(browser, count)
        if options.only in (None, "long"):
            long_game(open_timed(browser, OURS, 5)[0])
            browser.close_pages()
        if options.only in (None, "leaks"):
            leaks(open_timed(browser, OURS, 5)[0], options.steps)


if __name__ == "__main__":
    main()
