// Any use of a card lifts its veil. Each card in a notebook has its own copy of this script.
if (!window.creditCrunchUnveil) {
  window.creditCrunchUnveil = ({ target }) => target.closest?.(".cc-lesson")?.setAttribute("data-used", "");
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, creditCrunchUnveil, true);
}

// Brings to life what markup.py wrote. `onSetting` hears which frame the controls ask for.
function enliven(root, onSetting) {
  root.dataset.lmSuppressShortcuts = "true";
  root.querySelectorAll(".cc-guess").forEach(enlivenGuess);
  root.querySelectorAll(".cc-exercise").forEach(enlivenExercise);
  const controls = [...root.querySelectorAll(".cc-control")];
  const sizeOf = (control) => Number(control.dataset.steps ?? JSON.parse(control.dataset.labels).length);
  const report = () => onSetting(controls.reduce((at, each) => at * sizeOf(each) + Number(each.dataset.at), 0));
  for (const control of controls) (control.dataset.steps ? enlivenStepper : enlivenControl)(control, report);
  if (controls.length) report();
}

function enlivenGuess(guess) {
  const buttons = [...guess.querySelectorAll(".cc-options button")];
  const right = buttons.find((button) => button.dataset.right === "true");
  const choose = (chosen) => {
    if (guess.dataset.made) return;
    guess.dataset.made = chosen === right ? "right" : "wrong";
    const verdict = chosen === right ? "✓ Yes." : `✗ The answer is “${right.textContent}”.`;
    guess.querySelector(".cc-verdict").textContent = verdict;
    const fold = guess.querySelector("details");
    const why = [...fold.querySelectorAll("p")].find((each) => each.dataset.option === chosen.textContent);
    if (why) fold.before(why);
    fold.hidden = !fold.querySelector("p");
    for (const button of buttons) button.ariaDisabled = true;
    chosen.dataset.mark = "wrong";
    right.dataset.mark = "right";
    guess.querySelector(".cc-reveal").hidden = false;
  };
  for (const button of buttons) button.onclick = () => choose(button);
}

// A number as a student types it: £1,250, 1 250, −3, 12,5%, 4k. Anything else is NaN.
function typedNumber(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/[\s£$%]/g, "").replace(/[−–]/g, "-");
  const [, digits, word] = plain.match(/^([-+]?[\d.,]*\d)\.?([a-z]*)$/) ?? [];
  if (!digits) return NaN;
  const grouped = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits);
  return Number(grouped ? digits.replaceAll(",", "") : digits.replace(",", ".")) * (word === "k" ? 1000 : 1);
}

function enlivenExercise(exercise) {
  const tell = (hint) => {
    exercise.dataset.made = hint ? "wrong" : "right";
    exercise.querySelector(".cc-feedback").textContent = hint ? `✗ Not yet. ${hint}` : "✓ Right.";
  };
  const form = exercise.querySelector("[data-key]");
  if (form) {
    const { answer, within, hint, mistakes } = JSON.parse(form.dataset.key);
    const input = form.querySelector("input");
    const check = () => {
      const given = typedNumber(input.value);
      const near = (value) => Math.abs(given - value) <= within + 1e-9;
      if (Number.isNaN(given)) tell("Type one number, in figures.");
      else tell(near(answer) ? "" : (mistakes.find(([value]) => near(value))?.[1] ?? hint));
    };
    // A real form would not do: in JupyterLab, Enter never submits one.
    input.onkeydown = (event) => void (event.key === "Enter" && check());
    form.querySelector("button").onclick = check;
  }
  const buttons = exercise.querySelectorAll("button[data-hint]");
  for (const button of buttons) {
    button.onclick = () => {
      buttons.forEach((each) => delete each.dataset.mark);
      button.dataset.mark = button.dataset.hint ? "wrong" : "right";
      tell(button.dataset.hint);
    };
  }
}

function enlivenControl(control, report) {
  const labels = JSON.parse(control.dataset.labels);
  const slider = control.querySelector("input");
  const buttons = [...control.querySelectorAll("button")];
  const set = (at) => {
    control.dataset.at = at;
    buttons.forEach((button, place) => (button.ariaPressed = place === at));
    if (!slider) return;
    slider.value = at;
    slider.ariaValueText = control.querySelector("output").textContent = labels[at];
  };
  const move = (at) => (set(at), report());
  buttons.forEach((button, place) => (button.onclick = () => move(place)));
  if (slider) slider.oninput = () => move(Number(slider.value));
  set(Number(control.dataset.at));
}

function enlivenStepper(control, report) {
  const steps = Number(control.dataset.steps);
  const [back, next] = control.querySelectorAll("button");
  const set = (at) => {
    control.dataset.at = at;
    control.querySelector("output").textContent = `${at + 1} of ${steps}`;
    back.ariaDisabled = at === 0;
    next.ariaDisabled = at === steps - 1;
    next.classList.toggle("cc-primary", at < steps - 1);
  };
  const move = (by) => (set(Math.max(0, Math.min(steps - 1, Number(control.dataset.at) + by))), report());
  for (const button of [back, next]) button.onclick = () => move(Number(button.dataset.move));
  control.onkeydown = (event) => {
    const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
    if (by) event.preventDefault(), move(by);
  };
  set(0);
}
