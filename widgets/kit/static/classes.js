// anywidget drops the listener by which a view follows `add_class`, and so `set_visible`.
function followClasses(model, el) {
  let applied = model.get("_dom_classes");
  model.on("change:_dom_classes", () => {
    el.classList.remove(...applied);
    applied = model.get("_dom_classes");
    el.classList.add(...applied);
  });
}
