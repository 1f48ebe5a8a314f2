// A child's second tap can come half a second after the first, when the scene has already changed.
// So what is then under the finger is held back, if it is new there or it scores, erases or leaves.

import { focusedIn } from "./device.js";

const HOLD = 800; // Milliseconds, from when the new scene appears.
const WOBBLE = 20; // Pixels between two taps that were aimed at the same spot.

export class Guard {
  constructor(view) {
    this.view = view;
    this.tap = null; // The tap that awaits its scene. Its `at` is null for a key.
    this.answeredTap = null;
    this.held = [];
    this.timer = null;
  }

  get busy() {
    return this.held.length > 0;
  }

  holds(control) {
    return this.held.includes(control);
  }

  noteTap(at) {
    this.tap = { at, controls: new Set(this.view.root.querySelectorAll("[data-target]")) };
  }

  /** Call this once the scene that answers a gesture is in place, and has moved the focus. */
  sceneAnswered() {
    if (!this.tap) return;
    const { at, controls } = this.tap;
    const { root } = this.view;
    const under = at ? elementsAround(root, at) : [focusedIn(root) ?? root];
    this.answeredTap = this.tap;
    this.tap = null;
    const buttons = under.map((node) => node.closest("button[data-target]"));
    this.hold(buttons.filter((control) => control && ("guarded" in control.dataset || !controls.has(control))));
  }

  /** The scene that was shown ahead is not the kernel's, so the tap awaits its scene again. */
  sceneTakenBack() {
    this.tap = this.answeredTap;
  }

  hold(controls) {
    this.release();
    this.held = controls;
    for (const control of this.held) control.toggleAttribute("data-held", true);
    this.timer = setTimeout(() => this.release(), HOLD);
  }

  release() {
    clearTimeout(this.timer);
    for (const control of this.held) control.removeAttribute("data-held");
    this.held = [];
    this.view.updateBusy();
  }
}

function elementsAround(root, { x, y }) {
  const offsets = [-WOBBLE, 0, WOBBLE];
  return offsets
    .flatMap((across) => offsets.map((down) => root.getRootNode().elementFromPoint(x + across, y + down)))
    .filter(Boolean);
}
