export default {
  initialize({ model }) {
    const id = `cc-styles-${model.get("name")}`;
    const style = document.getElementById(id) ?? document.head.appendChild(document.createElement("style"));
    style.id = id;
    style.textContent = model.get("sheet");
  },
};
