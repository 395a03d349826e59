const SPEEDS = [0.5, 1, 2, 4, 8, 30];
const GIVE_UP_MS = 15000;
const ICONS = {
  start: "M3 3h2v10H3zM13 3v10L6 8z",
  leapBack: "M8 3v10L1 8zM15 3v10L8 8z",
  back: "M10.5 2 12 3.5 7.5 8l4.5 4.5-1.5 1.5-6-6z",
  next: "M5.5 2 4 3.5 8.5 8 4 12.5 5.5 14l6-6z",
  leap: "M1 3v10l7-5zM8 3v10l7-5z",
  end: "M11 3h2v10h-2zM3 3v10l7-5z",
  play: "M4 2v12l10-6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
};
const icon = (name) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

// Sends one request at a time. Those made meanwhile are merged, so no click is lost and none queues.
class Requests {
  constructor(model) {
    Object.assign(this, { model, queue: [], sent: null, working: false });
  }

  add(request) {
    const previous = this.queue.at(-1);
    const [kind] = Object.keys(request);
    if (kind === "to") this.queue = [request];
    else if (previous?.[kind] * request[kind] > 0) previous[kind] += request[kind];
    else this.queue.push(request);
    if (!this.working) this.finished = this.work();
    return this.finished;
  }

  async work() {
    this.working = true;
    page.begin();
    let reply;
    while (this.queue.length) {
      const id = Math.floor(Math.random() * 2 ** 31);
      page.reply = new Promise((resolve) => {
        this.sent = { id, resolve, timer: setTimeout(() => resolve({ lost: true }), GIVE_UP_MS) };
        this.model.send({ ...this.queue.shift(), id });
      });
      reply = await page.reply;
      page.reply = null;
      clearTimeout(this.sent.timer);
      if (reply.lost) this.queue = [];
      await new Promise((resolve) => setTimeout(resolve));
    }
    this.working = false;
    page.end();
    return reply;
  }

  receive(message) {
    if (this.sent && message.done === this.sent.id) this.sent.resolve(message);
  }
}

function render({ model, el }) {
  followClasses(model, el);
  const { leap, compact, pageKeys } = model.get("_options");
  const requests = new Requests(model);
  let run = null;

  async function ask(request) {
    const reply = await requests.add(request);
    update();
    if (reply.lost) caption.textContent = "No answer: is the kernel running?";
    return reply;
  }
  function move(request) {
    setPlaying(false);
    ask(request);
  }
  function setPlaying(playing) {
    if (playing === Boolean(run)) return;
    run = playing ? {} : null;
    labelPlay();
    if (run) keepPlaying(run);
  }
  function labelPlay() {
    play.innerHTML = `${icon(run ? "pause" : "play")}<span>${run ? "Pause" : "Play"}</span>`;
    el.dataset.playing = Boolean(run);
  }
  async function keepPlaying(mine) {
    let request = model.get("value") >= model.get("last") ? { to: 0 } : { by: 1 };
    while (run === mine) {
      const began = performance.now();
      const reply = await ask(request);
      await page.settled();
      if (run === mine && (reply.atEnd || reply.lost || !el.isConnected)) return setPlaying(false);
      const rest = 1000 / model.get("speed") - (performance.now() - began);
      await new Promise((resolve) => setTimeout(resolve, rest));
      request = { by: 1 };
    }
  }

  const moves = {
    start: () => move({ to: 0 }),
    leapBack: () => move({ leaps: -1 }),
    back: () => move({ by: -1 }),
    play: () => (compact ? moves.next() : setPlaying(!run)),
    next: () => move({ by: 1 }),
    leap: () => move({ leaps: 1 }),
    end: () => move({ to: model.get("last") }),
  };
  function control(name, label, key, html = icon(name)) {
    const made = element("button", { className: "cc-button", title: `${label} (${key})`, innerHTML: html });
    made.onclick = moves[name];
    made.dataset.move = name;
    if (name !== "play") made.setAttribute("aria-label", label);
    return made;
  }
  const play = control("play", "Play or pause", "Space");
  const back = control("back", "Back", "←", compact ? `${icon("back")}<span>Back</span>` : undefined);
  const next = control("next", "Next", "→", compact ? `<span>Next</span>${icon("next")}` : undefined);
  (compact ? next : play).classList.add("cc-primary");
  const leaps = leap && [
    control("leapBack", `Back a ${leap}`, "Shift ←"),
    control("leap", `Forward a ${leap}`, "Shift →"),
  ];
  const buttons = compact
    ? [back, next]
    : [control("start", "To the start", "Home"), leaps[0], back, play, next, leaps[1], control("end", "To the end", "End")];

  const slider = element("input", { type: "range", className: "cc-scrub", min: 0, ariaLabel: "Step" });
  slider.oninput = () => move({ to: Number(slider.value) });
  const caption = element("span", { className: "cc-transport-caption" });
  const jumps = element("span", { className: "cc-jumps" });
  const speed = element("select", { ariaLabel: "Speed", title: "Steps a second", hidden: compact });
  speed.onchange = () => {
    model.set("speed", Number(speed.value));
    model.save_changes();
  };
  el.append(element("span", { className: "cc-moves" }, ...buttons.filter(Boolean)), speed, slider, caption, jumps);

  function update() {
    const [value, last] = [model.get("value"), model.get("last")];
    slider.max = last;
    if (!requests.working) slider.value = value;
    slider.style.setProperty("--done", `${(100 * slider.value) / Math.max(last, 1)}%`);
    caption.textContent = model.get("caption") || `Step ${value} of ${last}`;
    Object.assign(el.dataset, { step: value, last });
  }
  function showSpeed() {
    const speeds = [...new Set([...SPEEDS, model.get("speed")])].sort((a, b) => a - b);
    speed.replaceChildren(...speeds.map((each) => new Option(each === 30 ? "Fastest" : `${each} a second`, each)));
    speed.value = model.get("speed");
  }
  function showMarks() {
    const jump = ([label, step]) =>
      element("button", {
        className: "cc-button",
        textContent: label,
        title: step === null ? "This does not happen" : `Jump to: ${label}`,
        disabled: step === null,
        onclick: () => move({ to: step }),
      });
    jumps.replaceChildren(...model.get("_marks").map(jump));
  }
  function onKey(event) {
    const name = keyMove(event);
    const scope = el.closest(".cc-app") ?? el;
    const mine = event.target.closest?.(".cc-transport") ?? el;
    const within = (event.target.closest?.(".cc-app") ?? mine) === scope && scope.contains(event.target);
    if (!name || !el.offsetParent || mine !== el || !(pageKeys || within)) return;
    event.preventDefault();
    event.stopPropagation();
    moves[(event.shiftKey && leap && { next: "leap", back: "leapBack" }[name]) || name]();
  }

  model.on("change:value change:last change:caption", update);
  model.on("change:speed", showSpeed);
  model.on("change:_marks", showMarks);
  model.on("msg:custom", (message) => {
    if ("playing" in message) setPlaying(message.playing);
    else if (message.focus) next.focus({ preventScroll: true });
    else requests.receive(message);
  });
  // A timeline with the keys of the whole page listens last, so one inside it can answer first.
  const listener = pageKeys ? document : window;
  listener.addEventListener("keydown", onKey, true);
  [update, showSpeed, showMarks, labelPlay].forEach((show) => show());
  return () => {
    run = null;
    listener.removeEventListener("keydown", onKey, true);
  };
}

export default { render };
