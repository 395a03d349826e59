// A slider beside a box. Only a person's own move is ever sent, so an exact amount stays exact.
function render({ model, el }) {
  const input = (traits) => Object.assign(document.createElement("input"), { min: 0, ...traits });
  const slider = input({ type: "range", ariaLabel: `${model.get("label")} slider` });
  const box = input({ type: "number", step: "any", ariaLabel: model.get("label") });

  function show() {
    const most = model.get("most");
    const value = model.get("value");
    // A hundred stops or more, on round numbers.
    const step = most > 0 ? `1e${Math.floor(Math.log10(most / 100))}` : 1;
    Object.assign(slider, { max: most, step, value, disabled: !most });
    Object.assign(box, { max: most, value: Number(value.toPrecision(12)), disabled: !most });
  }

  function send(value) {
    if (!Number.isNaN(value)) model.set("value", Math.min(Math.max(value, 0), model.get("most")));
    model.save_changes();
    show();
  }

  slider.oninput = () => (model.get("live") ? send(slider.valueAsNumber) : (box.value = slider.value));
  slider.onchange = () => send(slider.valueAsNumber);
  box.onchange = () => send(box.valueAsNumber);
  // JupyterLab swallows the change that Enter would bring.
  box.onkeydown = (event) => void (event.key === "Enter" && send(box.valueAsNumber));
  model.on("change:value", show);
  model.on("change:most", show);
  el.append(slider, box);
  show();
}

export default { render };
