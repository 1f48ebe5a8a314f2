// Hands and markers, which move ahead of the kernel.

import assert from "node:assert/strict";
import { test } from "node:test";

import { watchKeys } from "../../clockwidget/hosts/browser/keys.js";
import { slide } from "../../clockwidget/hosts/browser/sliders.js";
import { Turns, shortestTurn } from "../../clockwidget/hosts/browser/turns.js";
import { Element } from "./stand-ins.js";
import { View } from "./view.js";

function withControl(attributes) {
  const view = new View();
  view.turns = new Turns(view);
  watchKeys(view);
  const control = view.root.appendChild(new Element("div", attributes));
  const press = (...keys) => keys.forEach((key) => control.fire("keydown", { key, stopPropagation() {}, preventDefault() {} }));
  return { view, control, press };
}

function gearedClock() {
  const gears = JSON.stringify({ minute: 1, hour: 1 / 12 });
  const made = withControl({ "data-target": "minute", "data-gears": gears, "data-step": "30" });
  return { ...made, turned: () => ["minute", "hour"].map((name) => made.view.sprites[name].style.rotate) };
}

/** Its stops are 0 to 10, at every 20 pixels from 100. It is at stop 2. */
function line() {
  const attributes = { "data-target": "line", "data-slides": "marker", "data-span": "0.5" };
  const made = withControl({ ...attributes, "aria-valuenow": "2", "aria-valuemax": "10" });
  made.control.getBoundingClientRect = () => ({ left: 0, width: 400 });
  return made;
}

test("the shortest turn may go either way through 12", () => {
  assert.deepEqual([350, -350, 30, 750].map(shortestTurn), [-10, 10, 30, 30]);
});

test("geared hands follow a drag, and the kernel hears only of its end", () => {
  const { view, turned } = gearedClock();
  view.turns.drag("minute", 180);
  assert.deepEqual([turned(), view.sent], [["180deg", "15deg"], []]);
  view.turns.release("minute", 180);
  assert.deepEqual(view.sent, [{ type: "gesture", target: "minute", degrees: 180 }]);
});

test("a hand shows every turn that the kernel has yet to answer", () => {
  const { view, press, turned } = gearedClock();
  press("ArrowUp", "PageUp", "ArrowLeft", "ArrowLeft");
  assert.deepEqual(turned(), ["120deg", "10deg"]);
  view.answer();
  view.turns.apply();
  assert.deepEqual(turned(), ["90deg", "7.5deg"]);
  view.answer();
  view.turns.apply();
  assert.deepEqual([turned(), view.root.hasAttribute("data-turning")], [["", ""], false]);
});

test("a marker follows the finger from stop to stop, and waits there for the kernel", () => {
  const { view, control } = line();
  const drag = slide(view, control, { clientX: 205 });
  const { style } = view.sprites.marker;
  assert.equal(style.translate, "60px 0");
  drag.move({ clientX: 900 });
  drag.end({ clientX: 900 });
  assert.deepEqual([style.translate, view.sent[0].stop], ["160px 0", 10]);
  view.answer();
  assert.equal(style.translate, undefined);
});

test("a marker goes back if its drag is cancelled", () => {
  const { view, control } = line();
  slide(view, control, { clientX: 205 }).end(null);
  assert.deepEqual([view.sprites.marker.style.translate, view.sent], [undefined, []]);
});

test("quick keys count from the last stop that was sent, and stay on the line", () => {
  const { view, press } = line();
  press("End", "ArrowRight", "ArrowLeft", "ArrowLeft");
  view.answerAll();
  assert.deepEqual([view.sent[0].stop, view.sent.at(-1).stop], [10, 8]);
});
