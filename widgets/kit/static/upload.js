// A Jupyter server drops any message over 10 MB, so a file goes in pieces.
const PIECE_BYTES = 2_000_000;

function render({ model, el }) {
  followClasses(model, el);
  const button = Object.assign(document.createElement("button"), { className: "cc-button" });
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const update = () => (button.textContent = model.get("label"));
  input.accept = model.get("_accept");
  button.onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const { name, size } = file;
    const bytes = size > model.get("_most_bytes") ? new ArrayBuffer(0) : await file.arrayBuffer();
    input.value = "";
    for (let offset = 0; offset === 0 || offset < bytes.byteLength; offset += PIECE_BYTES) {
      model.send({ name, size, offset }, undefined, size ? [bytes.slice(offset, offset + PIECE_BYTES)] : []);
    }
  };
  model.on("change:label", update);
  update();
  el.append(button, input);
}

export default { render };
