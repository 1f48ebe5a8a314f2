import assert from "node:assert/strict";
import { test } from "node:test";

import { watchKeys } from "../../clockwidget/hosts/browser/keys.js";
import { Element, button } from "./stand-ins.js";
import { View } from "./view.js";

/** What the widget does to a key that is pressed on this control. */
function pressed(control, key) {
  const view = new View();
  watchKeys(view);
  view.root.append(control);
  const done = [];
  control.fire("keydown", { ...key, stopPropagation: () => done.push("kept"), preventDefault: () => done.push("used") });
  return done;
}

for (const [name, key, done] of [
  ["Ctrl+S reaches the notebook", { key: "s", ctrlKey: true }, []],
  ["Command+S reaches it from a Greek keyboard", { key: "σ", code: "KeyS", metaKey: true }, []],
  ["no other shortcut reaches it", { key: "d", ctrlKey: true }, ["kept"]],
  ["Enter that is held down presses nothing again", { key: "Enter", repeat: true }, ["kept", "used"]],
]) {
  test(name, () => assert.deepEqual(pressed(button("card"), key), done));
}

test("Enter that is held down goes on pressing a control that repeats", () => {
  assert.deepEqual(pressed(button("forward", { "data-repeats": "" }), { key: "Enter", repeat: true }), ["kept"]);
});

test("a text box keeps its letters", () => {
  assert.deepEqual(pressed(new Element("input", { class: "cw-field" }), { key: "d" }), ["kept"]);
});

test("the arrows go round a ring of piles", () => {
  const view = new View();
  watchKeys(view);
  const piles = ["pile-1", "pile-2", "pile-3"].map((name) => button(name, { class: "cw-target" }));
  view.root.append(...piles.map((pile) => Object.assign(pile, { parentElement: view.root })));
  piles[0].focus();
  const visited = ["ArrowLeft", "ArrowRight", "ArrowDown"].map((key) => {
    document.activeElement.fire("keydown", { key, stopPropagation() {}, preventDefault() {} });
    return document.activeElement.dataset.target;
  });
  assert.deepEqual(visited, ["pile-3", "pile-1", "pile-2"]);
});
