// Voilà's page while it loads, and how it starts again.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Element, button, openPage, runScript } from "./stand-ins.js";
import { fakeNow, wait } from "./timers.js";

const STATIC = "/voila/static";

class Script {
  constructor(src) {
    this.src = src;
  }
}

/** A page whose HTML is still arriving, after this many tries. */
function loadingPage(tries = 0) {
  openPage();
  const again = Object.assign(button("again", { id: "try-again" }), { hidden: true });
  document.body.append(new Element("div", { id: "loading" }, [again]));
  document.readyState = "loading";
  sessionStorage.setItem("clockwidget-tries", tries);
  const page = { again, reloads: 0, isOnline: true };
  runScript("share/voila-template/loading.js", {
    document,
    sessionStorage,
    HTMLScriptElement: Script,
    PerformanceObserver: class {
      observe() {}
    },
    performance: { now: fakeNow, getEntriesByType: () => [{ type: "navigate" }] },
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
  test(`losing ${address} ${reloads ? "starts the page again" : "does no harm"}`, async () => {
    const page = loadingPage();
    drop(address);
    await wait(10_000);
    assert.equal(page.reloads, reloads);
    assert.deepEqual({ ...sessionStorage }, { "clockwidget-tries": reloads || "0", "clockwidget-unplayed": "yes" });
  });
}

test("a page that stalls starts again, and each try waits longer", async () => {
  const page = loadingPage(1);
  await wait(60_000);
  assert.equal(page.reloads, 0);
  await wait(2000);
  assert.equal(page.reloads, 1);
});

test("it waits for the network before it reloads", async () => {
  const page = loadingPage();
  page.isOnline = false;
  drop(`${STATIC}/voila.js`);
  await wait(20_000);
  assert.equal(page.reloads, 0);
  page.isOnline = true;
  await wait(2000);
  assert.equal(page.reloads, 1);
});

for (const [tries, needsTap] of [
  [4, false],
  [5, true],
]) {
  test(`after ${tries} tries it ${needsTap ? "waits for a tap" : "tries again by itself"}`, async () => {
    const page = loadingPage(tries);
    drop(`${STATIC}/voila.js`);
    await wait(20_000);
    assert.deepEqual([page.again.hidden, page.reloads], needsTap ? [false, 0] : [true, 1]);
    page.again.fire("click");
    await wait();
    assert.equal(page.reloads, 1);
  });
}

test("the loading clock goes once there is a scene, and the tries are forgotten", async () => {
  loadingPage(2);
  document.readyState = "complete";
  await wait(1000);
  assert.ok(document.getElementById("loading"));
  document.body.append(new Element("div", { class: "cw-scene" }));
  await wait(100);
  assert.deepEqual([document.getElementById("loading"), Object.keys(sessionStorage)], [null, []]);
});
