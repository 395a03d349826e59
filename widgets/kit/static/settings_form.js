function render({ model, el }) {
  followClasses(model, el);
  const shows = new Map();

  function control({ name, kind, label, help, origin, range, choices }) {
    const send = (typed) => model.send({ name, typed });
    const caption = element("span", { className: "cc-label", textContent: label });
    if (origin === "extension") caption.append(" ", element("i", { textContent: "extension" }));
    const inputs = element("span", { className: "cc-setting-inputs" });
    const box = element("label", { className: `cc-setting cc-setting-${kind}`, title: help }, caption, inputs);
    box.append(element("small", { textContent: help }));
    box.dataset.setting = name;
    let show;
    if (kind === "switch") {
      const tick = element("input", { type: "checkbox", onchange: () => send(tick.checked) });
      inputs.append(tick);
      show = ({ value }) => (tick.checked = value);
    } else if (kind === "choice") {
      const options = choices.map(([value, words]) => new Option(words, value));
      const list = element("select", { onchange: () => send(list.value) }, ...options);
      inputs.append(list);
      show = ({ value }) => (list.value = value);
    } else {
      const [min, max, step] = range;
      const text = element("input", { type: "text", ariaLabel: label, onchange: () => send(text.value) });
      const slider = element("input", { type: "range", min, max, step, ariaLabel: `${label} slider` });
      const slid = () => (kind === "rate" ? `${slider.value / 100}%` : slider.value);
      // JupyterLab swallows the change that Enter would bring.
      text.onkeydown = (event) => void (event.key === "Enter" && send(text.value));
      slider.oninput = () => (text.value = slid());
      slider.onchange = () => send(slid());
      inputs.append(text, slider);
      show = ({ value, words }) => {
        slider.value = value;
        text.value = words;
      };
    }
    let shown;
    // Only a change or an answer redraws a control, so that what is being typed elsewhere is left alone.
    shows.set(name, (answered) => {
      const state = model.get("_values")[name];
      if (!state) return;
      box.classList.toggle("cc-altered", state.altered);
      if (answered || state.words !== shown) show(state);
      shown = state.words;
    });
    return box;
  }

  const update = () => shows.forEach((show) => show(false));
  function build() {
    shows.clear();
    el.replaceChildren(...model.get("_controls").map(control));
    update();
  }
  model.on("change:_controls", build);
  model.on("change:_values", update);
  model.on("msg:custom", ({ answered }) => shows.get(answered)?.(true));
  build();
}

export default { render };
