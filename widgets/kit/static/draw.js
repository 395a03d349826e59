// Draws plotly figures in an element: only the newest, only when visible, in the page's theme.
const PLOT_CONFIG = { displayModeBar: false, typesetMath: false, doubleClick: false, showTips: false };
const LARGEST_SCALE = 2.2;
const rgb = (hex) => `rgba(${[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))},`;
const SWAPS = new Map(
  Object.entries(DARK).flatMap(([light, dark]) => [[light, dark], [rgb(light), rgb(dark)]]),
);
const isDark = () => document.body.dataset.jpThemeLight === "false";
const darkened = (json) => json.replace(/#[0-9a-f]{6}|rgba\(\d+,\d+,\d+,/g, (old) => SWAPS.get(old) ?? old);

function gunzip(bytes) {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

// The bundle is given a `module` of its own, so that it ignores any module loader in the page.
function loadPlotly(fetchGzip) {
  page.plotly ??= (async () => {
    const module = { exports: {} };
    new Function("module", "define", await gunzip(await fetchGzip()))(module);
    return module.exports;
  })().catch((error) => {
    page.plotly = undefined;
    throw error;
  });
  return page.plotly;
}

class Canvas {
  constructor(box, getPlotly, onClick) {
    Object.assign(this, { box, getPlotly, onClick, json: "", drawn: {}, running: false, closed: false });
    this.graph = element("div", { className: "cc-graph" });
    this.problem = element("div", { className: "cc-notice cc-notice-fault", hidden: true });
    box.append(this.graph, this.problem);
    this.observers = [new ResizeObserver(() => this.refresh()), new MutationObserver(() => this.refresh())];
    this.observers[0].observe(box);
    this.observers[1].observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  }

  show(json) {
    this.json = json;
    this.refresh();
  }

  // What should be drawn, or null if that is on the page already or cannot be seen.
  due() {
    const { clientWidth: width, clientHeight: height } = this.box;
    const wanted = { json: this.json, width, height, dark: isDark() };
    const same = Object.keys(wanted).every((key) => wanted[key] === this.drawn[key]);
    return this.closed || !this.json || width < 20 || height < 20 || same ? null : wanted;
  }

  async refresh() {
    if (this.running) return;
    this.running = true;
    page.begin();
    try {
      // Updates that are already waiting replace this one before any time is spent on it.
      await new Promise((resolve) => setTimeout(resolve));
      if (this.due()) this.plotly ??= await this.getPlotly();
      for (let wanted; (wanted = this.due()); ) await this.draw(wanted);
    } catch (error) {
      Object.assign(this.problem, { hidden: false, textContent: `This could not be drawn: ${error.message}` });
      console.error(error);
    } finally {
      this.running = false;
      page.end();
    }
  }

  async draw(wanted) {
    this.drawn = wanted;
    const { data, layout = {} } = JSON.parse(wanted.dark ? darkened(wanted.json) : wanted.json);
    const fit = layout.meta?.fit;
    const scale = fit ? Math.min(wanted.width / fit[0], wanted.height / fit[1], LARGEST_SCALE) : 1;
    Object.assign(layout, { width: wanted.width / scale, height: wanted.height / scale, autosize: false });
    this.graph.style.transform = scale === 1 ? "" : `scale(${scale})`;
    this.graph.classList.toggle("cc-gliding", data.some((trace) => trace.type === "bar" && trace.ids));
    // Plotly would keep the margins of axes that have since been hidden.
    const hidesAxes = (drawing) => drawing.xaxis?.visible === false;
    if (this.graph.layout && hidesAxes(layout) && !hidesAxes(this.graph.layout)) this.plotly.purge(this.graph);
    // Plotly leaves an empty holder for a point with no text, and would never put text in it again.
    this.graph.querySelectorAll("g.textpoint:empty").forEach((holder) => holder.remove());
    await this.plotly.react(this.graph, data, layout, PLOT_CONFIG);
    // A Sankey moves its parts into place on the next frames.
    if (data.some((trace) => trace.type === "sankey")) await new Promise((resolve) => setTimeout(resolve, 20));
    if (this.closed) return this.plotly.purge(this.graph);
    this.problem.hidden = true;
    this.box.dataset.draws = Number(this.box.dataset.draws ?? 0) + 1;
    page.draws += 1;
    if (this.onClick) {
      this.graph.removeAllListeners("plotly_click");
      this.graph.on("plotly_click", (event) => event.points?.length && this.onClick(event.points[0]));
    }
  }

  async picture() {
    const { width, height } = this.graph.layout;
    return this.plotly.toImage(this.graph, { format: "png", width, height, scale: 3 });
  }

  close() {
    this.closed = true;
    this.observers.forEach((observer) => observer.disconnect());
    if (!this.running) this.plotly?.purge(this.graph);
  }
}
