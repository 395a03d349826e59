function render({ model, el }) {
  followClasses(model, el);
  const library = async () => (await model.widget_manager.get_model(model.get("_library"))).get("script");
  const clicked = ({ curveNumber, pointNumber, x, y, customdata }) =>
    model.send({ trace: curveNumber, point: pointNumber, x, y, customdata });
  const canvas = new Canvas(el, () => loadPlotly(library), clicked);

  const save = element("button", { className: "cc-button cc-save-picture", textContent: "Save picture" });
  save.onclick = async () => {
    const encoded = (await canvas.picture()).split(",")[1];
    saveFile(`${model.get("name")}.png`, Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0)));
  };
  el.append(save);

  const update = () => {
    el.dataset.plot = model.get("name");
    Object.assign(canvas.layers, { role: "img", ariaLabel: model.get("name") });
    canvas.show(model.get("_json"));
  };
  model.on("change:_json change:name", update);
  update();
  return () => canvas.close();
}

export default { render };
