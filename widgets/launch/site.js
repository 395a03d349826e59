// A deck inside a lesson's card follows the card's controls, and has none of its own.
const decks = new Map();
await openPage((root, ...parts) => decks.set(root, new Deck(root, ...parts)).get(root));
for (const card of document.querySelectorAll(".cc-lesson")) {
  const root = card.querySelector(".cc-deck");
  root?.removeAttribute("tabindex");
  enliven(card, (setting) => decks.get(root).show(setting));
}
document.body.dataset.ready = true;
