import assert from "node:assert/strict";
import { test } from "node:test";

import { Element, button, setGlobals } from "./stand-ins.js";
import { wait } from "./timers.js";
import { View } from "./view.js";

const VOILA = { "data-voila": "" };
const SITE = { "data-site": "" };
const answers = async () => ({ ok: true });
const redirects = async () => ({ ok: false });
const refuses = () => Promise.reject(new TypeError("Failed to fetch"));
const timesOut = () => Promise.reject(new DOMException("Too slow", "TimeoutError"));

/** A view whose kernel has just been sent a gesture. */
function waiting({ host = VOILA, server = answers, config = {} } = {}) {
  const view = new View(host);
  const script = new Element("script", { id: "jupyter-config-data" });
  script.textContent = JSON.stringify(config);
  if (host !== SITE) document.body.append(script);
  setGlobals({ fetch: server });
  view.outbox.gesture({ target: "hint" });
  return view;
}

function noticeOn(view) {
  return view.root.querySelector("[data-notice]");
}

test("nothing is sent or shown while the child does nothing", async () => {
  const view = waiting();
  view.answer();
  await wait(60_000);
  assert.deepEqual([view.targets, noticeOn(view)], [["hint"], null]);
});

test("after five silent seconds a notice shows the progress code, and the kernel is asked again", async () => {
  const view = waiting();
  await wait(4999);
  assert.equal(noticeOn(view), null);
  await wait(1);
  assert.equal(noticeOn(view).text, "(waiting) (reload) (code) (progress)");
  assert.deepEqual(view.targets, ["hint", "hello"]);
});

test("it asks twelve times and no more", async () => {
  const view = waiting();
  await wait(120_000);
  assert.deepEqual(view.targets, ["hint", ...Array(12).fill("hello")]);
  assert.equal(view.root.querySelectorAll("[data-notice]").length, 1);
});

test("a late answer clears the notice and gives the focus back", async () => {
  const view = waiting();
  view.root.appendChild(button("hint")).focus();
  await wait(5000);
  assert.equal(document.activeElement.dataset.target, "reload");
  view.answer(view.messages[0]);
  assert.equal(noticeOn(view), null);
  assert.equal(document.activeElement, view.root);
});

test("the notice stays through a long cut, and goes when the line is mended", async () => {
  const view = waiting({ server: refuses });
  await wait(10_000);
  assert.ok(noticeOn(view));
  view.answer();
  await wait(60_000);
  assert.deepEqual([noticeOn(view), view.outbox.busy], [null, false]);
});

for (const [situation, page, advice] of [
  ["Voilà's kernel is silent", {}, "reload"],
  ["a notebook's kernel is silent", { host: {} }, "rerun"],
  ["the site's worker is silent", { host: SITE, server: refuses }, "reload"],
  ["the Wi-Fi is slow", { server: timesOut }, "reload"],
  ["the class's server has gone", { server: refuses }, "gone"],
  ["a hub has stopped the server", { server: redirects }, "gone"],
  ["one's own server has gone", { server: refuses, config: { playsAlone: true } }, "stopped"],
  ["Jupyter has gone", { host: {}, server: refuses }, "jupyter_stopped"],
]) {
  test(`when ${situation}, the advice is "${advice}"`, async () => {
    const view = waiting(page);
    await wait(5000);
    assert.equal(noticeOn(view).text, `(waiting) (${advice}) (code) (progress)`);
    assert.equal(Boolean(view.page.target("reload")), advice === "reload");
  });
}

test("a device that is offline does not say that the server has gone", async () => {
  const view = waiting({ server: refuses });
  navigator.onLine = false;
  await wait(5000);
  assert.equal(noticeOn(view).dataset.notice, "reload");
});

test("someone who is typing gets a strip, and keeps the focus", async () => {
  const view = waiting();
  const box = new Element("input");
  view.root.append(new Element("label", { class: "cw-field" }, [box]));
  box.focus();
  await wait(5000);
  assert.ok(noticeOn(view).matches(".cw-strip"));
  assert.equal(document.activeElement, box);
});

test("a saved notebook with no kernel says how to wake its picture", async () => {
  const view = waiting({ host: {} });
  view.scene = null;
  view.model.set("_still", "a picture");
  await wait(20_000);
  assert.deepEqual([view.root.text, view.targets], ["(still)", ["hint"]]);
});

test("the site shows no notice while it is still loading", async () => {
  const view = waiting({ host: SITE });
  view.scene = null;
  await wait(20_000);
  assert.equal(noticeOn(view), null);
});
