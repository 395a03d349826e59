// The lecture: a deck on a 1280×720 stage, with shows of hands and a menu. Live or exported, it is this class.
const STAGE = { width: 1280, height: 720 };
const SMALLEST_FIT = 0.5;

class Talk extends Deck {
  // `kernel` is given only to a live lecture, and sends it a request.
  constructor(root, packed, library, about, kernel) {
    super(root, packed, library);
    Object.assign(this, { about, kernel, away: false });
    this.poll = new Poll(() => (this.fit(), this.remember()));
    this.whole = !kernel || "voila" in document.body.dataset;
  }

  open() {
    const { heading, sentence, html, grid } = this.parts;
    const part = (name, ...children) => element("div", { className: `cc-talk-${name}` }, ...children);
    Object.assign(this, { progress: part("progress"), origin: part("origin"), place: part("place") });
    this.menu = Object.assign(part("menu"), { hidden: true });
    this.news = Object.assign(part("news"), { role: "status" });
    const buttons = [
      ...(this.kernel ? [button("What if?", () => this.explore())] : []),
      button("Menu", () => this.toggleMenu()),
      Object.assign(button("‹", () => this.back()), { ariaLabel: "Back" }),
      Object.assign(button("›", () => this.next()), { ariaLabel: "Next" }),
    ];
    const body = part("body", part("picture", html, grid), this.poll.box);
    const footer = part("footer", this.origin, this.place, ...buttons);
    this.stage = part("stage", this.progress, heading, body, sentence, footer, this.menu, this.news);
    const way = part("way-back", button("‹ Back to the lecture (Esc)", () => this.comeBack(), "cc-primary"));
    this.root.replaceChildren(this.stage, way);
    this.root.classList.toggle("cc-talk-whole", this.whole);
    // A button that kept the focus would be pressed again by the space bar.
    this.stage.onclick = ({ target, detail }) => detail && target.closest("button") && !this.away && this.focus();

    this.resizes = new ResizeObserver(() => this.fit());
    this.resizes.observe(this.root);
    this.listener = (event) => this.hasKeyboard(event) && this.onKey(event);
    window.addEventListener("keydown", this.listener, true);
    this.show(this.recall());
  }

  close() {
    this.resizes.disconnect();
    window.removeEventListener("keydown", this.listener, true);
    this.panes.forEach((pane) => pane.canvas.close());
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  // Scales the stage to its box, and shrinks any words that are too long for their place.
  fit() {
    const scale = Math.min(this.root.clientWidth / STAGE.width, this.root.clientHeight / STAGE.height);
    this.stage.style.transform = `translate(-50%, -50%) scale(${scale})`;
    const words = ".cc-title, .cc-sentence, .cc-talk-card > p, .cc-talk-poll, .cc-talk-quotation, .cc-talk-cover";
    for (const box of this.stage.querySelectorAll(words)) {
      const spills = () => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
      box.style.setProperty("--fit", 1);
      for (let size = 0.95; size >= SMALLEST_FIT && spills(); size -= 0.05) box.style.setProperty("--fit", size);
    }
  }

  showControls(frame, at) {
    const hadFocus = this.poll.box.contains(document.activeElement);
    this.poll.show(frame.poll, frame.choices && ((index) => this.advance(this.named.get(frame.choices[index][1]))));
    if (hadFocus) this.focus();
    this.parts.heading.textContent = frame.heading ?? "";
    this.origin.textContent = frame.origin ?? "";
    this.place.textContent = [frame.caption, `Seed ${this.about.seed}`].filter(Boolean).join(" · ");
    this.progress.style.width = `${(100 * at) / Math.max(this.frames.length - 1, 1)}%`;
    this.menu.hidden = true;
    this.fit();
    this.remember();
  }

  following(at) {
    const { choices, poll } = this.frames[at];
    return choices ? this.named.get(choices[this.poll.favourite(poll)][1]) : super.following(at);
  }

  play() {
    this.next();
  }

  // The keyboard.

  // In JupyterLab the keys are ours while the lecture is in sight and nothing else is being worked on.
  hasKeyboard({ target }) {
    const box = this.root.getBoundingClientRect();
    if (!box.width) return false;
    if (this.away || this.root.contains(target)) return true;
    const middle = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    const near = target === document.body || this.root.closest(".jp-Notebook")?.contains(target);
    const busy = target.closest(".cc-app, input, textarea, select, [contenteditable=true]");
    return this.root.contains(middle) && near && !busy;
  }

  onKey(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.takeKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  takeKey(event) {
    const { key, target } = event;
    const ours = this.whole || this.root.contains(target);
    const counting = target.matches(".cc-talk-count");
    const orders = this.away
      ? { escape: () => this.comeBack() }
      : ours && {
          m: () => this.toggleMenu(),
          f: () => this.fullScreen(),
          // A clicker's start button sends F5, which would reload the page.
          f5: () => this.fullScreen(),
          w: () => this.kernel && this.explore(),
          escape: !this.menu.hidden && (() => this.toggleMenu()),
        };
    const move = !this.away && (counting && !["Home", "End"].includes(key) ? KEY_MOVES[key] : keyMove(event));
    const vertical = ours && !this.away && { ArrowDown: "next", ArrowUp: "back" }[key];
    const order = orders?.[key.toLowerCase()];
    if (order) order();
    else if (move || vertical) this[move || vertical]();
    else return ours && !this.away && this.menu.hidden && this.poll.takeKey(event);
    return true;
  }

  // The menu.

  toggleMenu() {
    if ((this.menu.hidden = !this.menu.hidden)) return this.focus();
    const list = (title, buttons) =>
      buttons.length ? [element("div", {}, element("h3", { textContent: title }), ...buttons)] : [];
    const jumps = (label) =>
      this.frames.flatMap((frame, at) => (label(frame) ? [button(label(frame), () => this.jump(at))] : []));
    const order = (label, action) => button(label, () => (this.toggleMenu(), action()));
    const { seed, worksheet } = this.about;
    this.menu.replaceChildren(
      ...list("Parts", jumps((frame) => frame.opens_part && `${frame.caption} · ${frame.part}`)),
      ...list("Turning points", jumps((frame) => frame.mark)),
      ...list(`This lecture: seed ${seed}`, [
        order("Close this menu (M)", () => {}),
        order("Full screen (F)", () => this.fullScreen()),
        ...(this.kernel ? [order("Save as a web page", () => this.ask("page", "Making the page…"))] : []),
        ...(worksheet ? [order("Save the worksheet", () => saveFile("worksheet.html", worksheet))] : []),
        order("Reset: same dice, no votes", () => this.reset()),
        ...(this.kernel ? [order("New dice: another story", () => this.ask("dice", "Playing new dice…"))] : []),
      ]),
    );
  }

  fullScreen() {
    const whole = this.whole ? document.documentElement : this.root.closest(".cc-lecture");
    const changed = document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen?.();
    changed?.catch(() => this.say("This browser will not fill the screen from here. Try F11."));
  }

  reset() {
    Object.assign(this.poll, { hands: {}, picks: {} });
    this.jump(0);
  }

  say(text) {
    this.news.textContent = text;
    clearTimeout(this.saying);
    this.saying = setTimeout(() => (this.news.textContent = ""), 8000);
  }

  // The kernel.

  ask(request, news) {
    this.say(news);
    this.kernel({ ask: request });
  }

  explore() {
    const height = Math.floor(this.root.clientHeight) - 48;
    this.away = true;
    this.root.classList.add("cc-talk-away");
    this.kernel({ ask: "explore", at: this.at, height });
  }

  comeBack() {
    this.away = false;
    this.root.classList.remove("cc-talk-away");
    this.kernel({ ask: "return" });
    this.focus();
  }

  // The same screens, finished; or the same parts on new dice, which start the present part again.
  replace({ frames, pool }, about) {
    const opens = (list) => list.flatMap((frame, at) => (frame.opens_part ? [at] : []));
    const part = opens(this.frames).filter((at) => at <= this.at).length;
    const newDice = about.seed !== this.about.seed;
    const waiting = this.frames[this.at].sentence !== frames[this.at]?.sentence;
    const shown = this.pool[this.html];
    Object.assign(this, { frames, pool, about, named: new Map(frames.map((frame, at) => [frame.name, at])) });
    this.html = pool.indexOf(shown);
    this.panes.forEach((pane) => (pane.pool = pool));
    if (newDice) {
      Object.assign(this.poll, { hands: {}, picks: {} });
      this.say(`New dice: seed ${about.seed}`);
      this.jump([0, ...opens(frames)][part]);
    } else if (waiting) this.show(this.at);
  }

  // A reload keeps the place and the votes, where the browser lets a page keep anything.

  get shelf() {
    return `credit-crunch ${this.about.title} ${this.about.seed} ${this.frames.length}`;
  }

  remember() {
    const { at, trail, poll } = this;
    try {
      sessionStorage.setItem(this.shelf, JSON.stringify({ at, trail, hands: poll.hands, picks: poll.picks }));
    } catch {}
  }

  recall() {
    try {
      const { at, trail, hands, picks } = JSON.parse(sessionStorage.getItem(this.shelf));
      Object.assign(this.poll, { hands, picks });
      this.trail = trail;
      return at;
    } catch {
      return 0;
    }
  }
}
