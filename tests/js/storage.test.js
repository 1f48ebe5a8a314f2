import assert from "node:assert/strict";
import { test } from "node:test";

import { DeviceRecords } from "../../clockwidget/hosts/browser/storage.js";
import { openPage } from "./stand-ins.js";
import { wait } from "./timers.js";

const WAITING = Symbol.for("clockwidget-waiting");

/** A widget's records. `news` counts the times that they had something to tell the kernel. */
function widget() {
  const records = new DeviceRecords(() => (records.news += 1), new AbortController().signal);
  return Object.assign(records, { news: 0 });
}

function afterReload() {
  delete globalThis[WAITING];
  return widget();
}

function onNewDevice({ isFull = false } = {}) {
  openPage();
  if (isFull) localStorage.limitTo(0);
  return afterReload();
}

/** Every record here belongs to the player whose erasure mark is called "erased". */
function write(records, store, details = {}) {
  const marks = Object.fromEntries(Object.keys(store).map((name) => [name, "erased"]));
  records.write({ store, erasure_marks: marks, ...details });
}

async function makeRoom() {
  localStorage.limitTo(Infinity);
  await wait(3000);
}

test("a record is kept for the device or for the tab, until it is removed", () => {
  const records = onNewDevice();
  write(records, { stars: "3", "tab.place": "7", old: "x" });
  write(records, { old: null });
  assert.deepEqual({ ...localStorage }, { "clockwidget.stars": "3" });
  assert.deepEqual({ ...sessionStorage }, { "clockwidget.tab.place": "7" });
});

test("a hello reports all of our records but an overlong one, and later messages only what changed", () => {
  const records = onNewDevice();
  Object.assign(localStorage, { "clockwidget.a": "1", "clockwidget.b": "2", "clockwidget.long": "x".repeat(4000), theirs: "3" });
  assert.deepEqual(records.report({ whole: true }), { stored: { a: "1", b: "2" }, unsaved: false });
  write(records, { c: "3" });
  localStorage.removeItem("clockwidget.a");
  assert.deepEqual(records.report({ whole: false }).stored, { a: null });
  assert.deepEqual(records.report({ whole: true }).stored, { b: "2", c: "3" });
});

test("another tab's change is news once this tab is in front", () => {
  const records = onNewDevice();
  localStorage.setItem("clockwidget.stars", "3");
  const news = [true, false].map((hidden) => {
    Object.assign(document, { hidden }).fire("visibilitychange");
    return records.news;
  });
  assert.deepEqual(news, [0, 1]);
});

test("a change of player is news to the page's other widgets", () => {
  const [one, other] = [onNewDevice(), widget()];
  write(one, { stars: "3" });
  assert.equal(other.news, 0);
  write(one, { "tab.player": "9" }, { player_changed: true });
  assert.deepEqual([one.news, other.news], [0, 1]);
});

test("a write that fails is reported as unsaved, and is saved once there is room", async () => {
  const records = onNewDevice({ isFull: true });
  write(records, { stars: "3" });
  assert.deepEqual([records.news, records.report({ whole: true })], [1, { stored: { stars: "3" }, unsaved: true }]);
  await makeRoom();
  assert.deepEqual([records.news, records.unsaved, { ...localStorage }], [2, false, { "clockwidget.stars": "3" }]);
  assert.deepEqual({ ...sessionStorage }, {});
});

test("a write that is waiting outlasts a reload", () => {
  write(onNewDevice({ isFull: true }), { stars: "3" });
  assert.deepEqual(afterReload().report({ whole: true }), { stored: { stars: "3" }, unsaved: true });
});

test("with little room, the shortest records are saved first", () => {
  const records = onNewDevice();
  localStorage.limitTo(50);
  write(records, { place: "x".repeat(30), stars: "3" });
  assert.deepEqual(Object.keys(localStorage), ["clockwidget.stars"]);
});

for (const [change, key] of [
  ["has erased its player", "clockwidget.erased"],
  ["has written that record", "clockwidget.stars"],
]) {
  test(`a write that is waiting is dropped if another tab ${change}`, async () => {
    write(onNewDevice({ isFull: true }), { stars: "3" });
    localStorage[key] = "newer";
    await makeRoom();
    assert.deepEqual({ ...localStorage }, { [key]: "newer" });
  });
}

test("what is written after an erasure that is itself waiting is saved with it", async () => {
  const records = onNewDevice({ isFull: true });
  write(records, { erased: "1" });
  write(records, { stars: "3" });
  await makeRoom();
  assert.deepEqual({ ...localStorage }, { "clockwidget.erased": "1", "clockwidget.stars": "3" });
});

test("with storage blocked, the page still remembers what was written", () => {
  openPage();
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, name, { get: () => assert.fail("Blocked") });
  }
  const records = afterReload();
  write(records, { stars: "3" });
  assert.deepEqual(records.report({ whole: true }), { stored: { stars: "3" }, unsaved: true });
});
