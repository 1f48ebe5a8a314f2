import assert from "node:assert/strict";
import { test } from "node:test";

import { Motions } from "../../clockwidget/hosts/browser/motion.js";
import { setGlobals } from "./stand-ins.js";
import { wait } from "./timers.js";
import { View } from "./view.js";

const FLIGHT = { sprite: "flying", frames: [[0], [600]] };

function withReducedMotion() {
  const view = new View();
  setGlobals({ matchMedia: () => ({ matches: true }), requestAnimationFrame: queueMicrotask });
  view.motions = new Motions(view);
  return view;
}

test("with reduced motion, autoplay leaves as long to look at a card as its flight would", async () => {
  const view = withReducedMotion();
  view.motions.play([FLIGHT], 200);
  await wait(799);
  assert.deepEqual(view.targets, []);
  await wait(1);
  assert.deepEqual(view.targets, ["tick"]);
});

test("a scene that pauses autoplay stops the tick of the scene before it", async () => {
  const view = withReducedMotion();
  view.motions.play([FLIGHT], 200);
  await wait(700);
  view.motions.stop();
  view.motions.play([], null);
  await wait(60_000);
  assert.deepEqual(view.targets, []);
});
