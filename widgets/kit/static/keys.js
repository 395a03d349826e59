// The keys that step a live timeline and an exported page alike. A clicker sends the Page keys.
const KEY_MOVES = {
  ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back", Home: "start", End: "end", " ": "play",
};

// What a key asks for, or undefined if it belongs to the browser or to the control in focus.
function keyMove(event) {
  const { target, key } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const typing = "textarea, select, [contenteditable=true], [role=slider], input:not(.cc-scrub, [type=checkbox])";
  if (target.closest?.(typing) && !(key.startsWith("Page") && !target.closest("textarea"))) return undefined;
  if (key === " " && target.closest?.("button, summary, a, [type=checkbox]")) return undefined;
  return KEY_MOVES[key];
}
