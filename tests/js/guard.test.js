import assert from "node:assert/strict";
import { test } from "node:test";

import { button } from "./stand-ins.js";
import { wait } from "./timers.js";
import { View } from "./view.js";

const FINGER = { x: 100, y: 100 };

/** A tap on `tapped` is answered by a scene that has `next` from this many pixels to the right. */
function afterTap(tapped, next, { pixels = 0, at = FINGER } = {}) {
  const view = new View();
  view.root.append(tapped);
  view.outbox.tap(tapped, at);
  view.root.append(next);
  next.focus();
  document.elementFromPoint = (x) => (x >= FINGER.x + pixels ? next : view.root);
  view.answer();
  view.guard.sceneAnswered();
  return view;
}

test("a control that appears under the finger ignores taps for 800 ms", async () => {
  const again = button("again");
  const view = afterTap(button("next"), again);
  await wait(799);
  assert.equal(view.outbox.tap(again, FINGER), false);
  assert.ok(view.guard.busy && again.hasAttribute("data-held"));
  await wait(1);
  assert.ok(!view.guard.busy && !again.hasAttribute("data-held"));
  assert.equal(view.outbox.tap(again, FINGER), true);
});

for (const [pixels, isHeld] of [
  [20, true],
  [21, false],
]) {
  test(`a new control ${pixels} pixels away is ${isHeld ? "held" : "free"}`, () => {
    const again = button("again");
    assert.equal(afterTap(button("next"), again, { pixels }).guard.holds(again), isHeld);
  });
}

test("a control that was already there is free", () => {
  const skip = button("skip");
  assert.equal(afterTap(skip, skip).guard.holds(skip), false);
});

test("a control that scores, erases or leaves is held even if it was already there", () => {
  const pile = button("pile-2", { "data-guarded": "" });
  assert.equal(afterTap(pile, pile).guard.holds(pile), true);
});

test("after a key, it is the control with the focus that is held", () => {
  const again = button("again");
  assert.equal(afterTap(button("next"), again, { at: null, pixels: 500 }).guard.holds(again), true);
});

test("a scene that answers no tap holds nothing", async () => {
  const view = afterTap(button("next"), button("again"));
  await wait(800);
  view.guard.sceneAnswered();
  assert.equal(view.guard.busy, false);
});

test("a control is held in the kernel's scene too, if that replaces one that was shown ahead", () => {
  const view = new View();
  view.guard.noteTap(null);
  view.guard.sceneAnswered();
  view.guard.sceneTakenBack();
  const choice = view.root.appendChild(button("choice-1"));
  choice.focus();
  view.guard.sceneAnswered();
  assert.equal(view.guard.holds(choice), true);
});
