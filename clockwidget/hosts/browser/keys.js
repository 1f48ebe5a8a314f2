// The keyboard, and where its focus goes when a scene changes.

import { focusedIn, ownsPage } from "./device.js";
import { nudgeSlider } from "./sliders.js";

const WAYS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 5, PageDown: -5 };
const ENDS = { Home: -Infinity, End: Infinity };
const REACHABLE = ":not([inert] *)";

export function watchKeys(view, signal) {
  const on = (type, listener) => view.root.addEventListener(type, listener, { signal });
  // Otherwise JupyterLab takes these as shortcuts, and "d d" deletes the cell.
  for (const type of ["keydown", "keyup", "keypress"]) {
    on(type, (event) => isForTheNotebook(event) || event.stopPropagation());
  }
  on("keydown", (event) => {
    const wasPointing = "pointing" in view.root.dataset;
    view.root.removeAttribute("data-pointing");
    if (event.ctrlKey || event.metaKey || event.altKey || isForTheNotebook(event)) return;
    if (handleKey(view, event, wasPointing)) event.preventDefault();
  });
}

/** Saving it, and running the cell. In a text box, Shift+Enter is a new line. */
function isForTheNotebook({ ctrlKey, metaKey, shiftKey, key, code, target }) {
  const command = ctrlKey || metaKey;
  if (key === "Enter") return (command || shiftKey) && !ownsPage() && !target.closest(".cw-field");
  return command && (key?.toLowerCase() === "s" || code === "KeyS");
}

function handleKey(view, { key, target: focused, repeat }, wasPointing) {
  const { root } = view;
  // A presenter's clicker sends the page keys, even while a dragged hand has the focus.
  const isClicker = key.startsWith("Page") && root.querySelector(".cw-routine");
  const way = isClicker ? 0 : WAYS[key];
  if (key === "Tab" || way) view.typing = false;
  if (focused.closest(".cw-field") && key !== "Escape") return false;
  if (way && focused.dataset.gears) {
    view.turns.release(focused.dataset.target, way * focused.dataset.step);
    return true;
  }
  if ((way || key in ENDS) && focused.dataset.slides) {
    nudgeSlider(view, focused, way ?? ENDS[key]);
    return true;
  }
  if (key.startsWith("Arrow") && focused.matches(".cw-target, .cw-choice, .cw-key, .cw-player")) {
    const ring = [...focused.parentElement.querySelectorAll("button")];
    const forward = key === "ArrowRight" || key === "ArrowDown";
    ring.at((ring.indexOf(focused) + (forward ? 1 : -1)) % ring.length).focus();
    return true;
  }
  const presses = key === "Enter" || key === " ";
  // A key that is held down would race through the game.
  if (presses && repeat) return !("repeats" in focused.dataset);
  const onSlider = focused.matches("[role=slider]");
  const confirms = key === "Enter" && (focused === root || onSlider || view.typing);
  // Space presses a button that was reached by keys. One that was only clicked has no claim to it.
  const name = key === " " && (wasPointing || !focused.matches("button")) ? "space" : key.toLowerCase();
  const control = confirms ? firstChoice(root) : root.querySelector(`[data-key~="${CSS.escape(name)}"]${REACHABLE}`);
  if (!control || repeat) return false;
  // A control's own key is no second tap.
  if (!confirms && !("guarded" in control.dataset)) view.guard.release();
  // After digits are typed, Enter gives the answer. After a key is reached by Tab, it presses it.
  view.typing = control.matches(".cw-pad *");
  control.focus({ preventScroll: true });
  view.activate(control, null);
  return true;
}

/** The control that asks for attention. */
function firstChoice(root) {
  return root.querySelector(`:is(.cw-primary, [aria-current])${REACHABLE}`);
}

/** Move to the scene's choice, or else make sure that the focus hasn't fallen out of the widget. */
export function restoreFocus(view, focused, wanted) {
  const { root, page } = view;
  const stays = focused.isConnected && focused.matches(REACHABLE);
  const next = page.target(wanted) ?? (stays ? focused : (firstChoice(root) ?? root));
  if (next !== focusedIn(root)) next.focus({ preventScroll: "pointing" in root.dataset });
}
