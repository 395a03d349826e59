function render({ model, el }) {
  followClasses(model, el);
  // The same widget may be on show twice; only the copy that was pressed saves the file.
  const asker = Math.random().toString(36);
  const button = Object.assign(document.createElement("button"), { className: "cc-button" });
  const update = () => Object.assign(button, { textContent: model.get("label"), disabled: model.get("disabled") });
  button.onclick = () => model.send({ asker });
  model.on("change:label change:disabled", update);
  model.on("msg:custom", (file, buffers) => file.asker === asker && saveFile(file.name, buffers[0]));
  update();
  el.append(button);
}

export default { render };
