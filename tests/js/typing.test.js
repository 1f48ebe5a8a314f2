// Text boxes, and the links that depend on what is in them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { fillField, watchFields } from "../../clockwidget/hosts/browser/fields.js";
import { copyLink, openOutside } from "../../clockwidget/hosts/browser/sharing.js";
import { Element, button, setGlobals } from "./stand-ins.js";
import { wait } from "./timers.js";
import { View } from "./view.js";

function desk() {
  const view = new View();
  const newBox = () => Object.assign(new Element("textarea", { "data-target": "list", "data-limit": "10" }), { value: "" });
  const [box, copy] = [newBox(), button("copy", { "data-text": "old link" })];
  view.root.append(box, copy);
  watchFields(view);
  const type = (text) => {
    box.value += text;
    box.fire("input");
  };
  return { view, box, newBox, copy, type, texts: () => view.sent.map(({ text }) => text) };
}

test("the kernel hears of typing once it has paused for 400 ms", async () => {
  const { type, texts } = desk();
  type("B");
  await wait(399);
  type("en");
  await wait(399);
  assert.deepEqual(texts(), []);
  await wait(1);
  assert.deepEqual(texts(), ["Ben"]);
});

test("a long text is cut one character past its limit", async () => {
  const { type, texts } = desk();
  type("x".repeat(50));
  await wait(400);
  assert.deepEqual(texts(), ["x".repeat(11)]);
});

test("the kernel's older text never replaces what is being typed", async () => {
  const { view, box, type } = desk();
  sessionStorage.limitTo(0); // So that no draft helps.
  type("Ben");
  fillField(view, box, "");
  await wait(400);
  fillField(view, box, "");
  assert.equal(box.value, "Ben");
  assert.ok(view.root.querySelector("[data-unkept]"));
});

test("text that the kernel never heard is put back after a reload, and kept until it has", async () => {
  const { view, newBox, type, texts } = desk();
  type("Ben");
  const reloaded = newBox();
  fillField(view, reloaded, "");
  await wait();
  assert.deepEqual([reloaded.value, texts()], ["Ben", ["Ben"]]);
  view.answer();
  fillField(view, reloaded, "Ben");
  assert.deepEqual(Object.keys(sessionStorage), []);
});

test("Copy waits for the link that has what was typed, and shows a tick for a moment", async () => {
  const { view, copy, type } = desk();
  const copied = [];
  setGlobals({ ClipboardItem: Object });
  navigator.clipboard = { write: async ([item]) => copied.push(await (await item["text/plain"]).text()) };
  type("12");
  const copying = copyLink(view, copy.dataset);
  await wait(700);
  copy.setAttribute("data-text", "new link");
  view.answer();
  await copying;
  assert.deepEqual([copied, copy.dataset.done, view.status.text], [["new link"], "true", "(copied)"]);
  await wait(1500);
  assert.equal(copy.dataset.done, undefined);
});

test("a copy that fails says so", async () => {
  const { view, copy } = desk();
  document.createElement = (tag) => Object.assign(new Element(tag), { select() {} });
  document.execCommand = () => false;
  await copyLink(view, copy.dataset);
  assert.deepEqual([copy.dataset.done, view.status.text], ["false", "(not_copied)"]);
});

test("a double tap opens an outside link once, and tells it nothing of this page", async () => {
  const view = new View();
  const [handIn, opened] = [button("hand-in", { "data-text": "the form" }), []];
  window.open = (...details) => opened.push(details);
  openOutside(view, handIn);
  await wait(500);
  openOutside(view, handIn);
  assert.deepEqual(opened, [["the form", "_blank", "noopener,noreferrer"]]);
});
