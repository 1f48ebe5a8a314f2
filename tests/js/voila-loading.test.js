// Voilà's page while it loads, and how it starts again.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Element, button, openPage, runScript, wait } from "./stand-ins.js";

const STATIC = "/voila/static";

class Script {
  constructor(src) {
    this.src = src;
  }
}

/** A page whose HTML is still arriving, after this many tries. */
function loadingPage(t, tries = 0) {
  openPage(t);
  const again = Object.assign(button("again", { id: "try-again" }), { hidden: true });
  document.body.append(new Element("div", { id: "loading" }, [again]));
  document.readyState = "loading";
  sessionStorage.setItem("clockwidget-tries", tries);
  const page = { again, reloads: 0, isOnline: true, now: 0 };
  setInterval(() => (page.now += 50), 50);
  runScript("share/voila-template/loading.js", {
    document,
    sessionStorage,
    HTMLScriptElement: Script,
    PerformanceObserver: class {
      observe() {}
    },
    performance: { now: () => page.now, getEntriesByType: () => [{ type: "navigate" }] },
    addEventListener: window.addEventListener.bind(window),
    location: { reload: () => (page.reloads += 1) },
    fetch: () => (page.isOnline ? Promise.resolve() : Promise.reject(new TypeError("Failed to fetch"))),
  }).watchLoading(STATIC);
  return page;
}

function drop(address) {
  window.fire("error", { target: new Script(address) });
}

for (const [address, reloads] of [
  [`${STATIC}/voila.js`, 1],
  ["/voila/labextensions/ipycanvas/static/remoteEntry.js", 1],
  ["/voila/labextensions/%40jupyter-widgets/jupyterlab-manager/static/1.js", 1],
  ["/filter.js", 0],
]) {
  test(`losing ${address} ${reloads ? "starts the page again" : "does no harm"}`, async (t) => {
    const page = loadingPage(t);
    drop(address);
    await wait(t, 10_000);
    assert.equal(page.reloads, reloads);
    assert.deepEqual({ ...sessionStorage }, { "clockwidget-tries": reloads || "0", "clockwidget-unplayed": "yes" });
  });
}

test("a page that stalls starts again, and each try waits longer", async (t) => {
  const page = loadingPage(t, 1);
  await wait(t, 60_000);
  assert.equal(page.reloads, 0);
  await wait(t, 2000);
  assert.equal(page.reloads, 1);
});

test("it waits for the network before it reloads", async (t) => {
  const page = loadingPage(t);
  page.isOnline = false;
  drop(`${STATIC}/voila.js`);
  await wait(t, 20_000);
  assert.equal(page.reloads, 0);
  page.isOnline = true;
  await wait(t, 2000);
  assert.equal(page.reloads, 1);
});

for (const [tries, needsTap] of [
  [4, false],
  [5, true],
]) {
  test(`after ${tries} tries it ${needsTap ? "waits for a tap" : "tries again by itself"}`, async (t) => {
    const page = loadingPage(t, tries);
    drop(`${STATIC}/voila.js`);
    await wait(t, 20_000);
    assert.deepEqual([page.again.hidden, page.reloads], needsTap ? [false, 0] : [true, 1]);
    page.again.fire("click");
    await wait(t);
    assert.equal(page.reloads, 1);
  });
}

test("the loading clock goes once there is a scene, and the tries are forgotten", async (t) => {
  loadingPage(t, 2);
  document.readyState = "complete";
  await wait(t, 1000);
  assert.ok(document.getElementById("loading"));
  document.body.append(new Element("div", { class: "cw-scene" }));
  await wait(t, 100);
  assert.deepEqual([document.getElementById("loading"), Object.keys(sessionStorage)], [null, []]);
});
