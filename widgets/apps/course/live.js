function render({ model, el }) {
  el.innerHTML = model.get("html");
  enliven(el, (setting) => {
    model.set("setting", setting);
    model.save_changes();
  });
}

export default { render };
