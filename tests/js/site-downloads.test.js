import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { setGlobals } from "./stand-ins.js";
import { wait } from "./timers.js";

const TEXT = "The pupils' library. ".repeat(100);
const PACKED = gzipSync(TEXT);

// The module takes hold of `fetch` as it loads.
let host;
setGlobals({ self: globalThis, fetch: async () => host() });
const { Downloads } = await import("../../clockwidget/hosts/site/browser/worker/downloads.js");

function device(response) {
  const [kept, shares] = [new Map(), []];
  host = response;
  setGlobals({
    postMessage: ({ share }) => shares.push(share),
    caches: {
      match: async (address) => kept.get(address),
      open: async () => ({ put: (address, file) => kept.set(address, file) }),
    },
  });
  const site = { files: { pupils: "pupils.bin" }, sizes: { pupils: PACKED.length } };
  const download = async () => new TextDecoder().decode(await new Downloads(site, ["pupils"]).library("pupils"));
  return { download, kept, shares };
}

test("a file is unpacked, fills the loading clock, and is then had with no network", async () => {
  const { download, shares } = device(() => new Response(PACKED));
  assert.equal(await download(), TEXT);
  assert.deepEqual([shares[0], shares.at(-1)], [0, 1]);
  await wait();
  host = () => Promise.reject(new TypeError("Failed to fetch"));
  assert.equal(await download(), TEXT);
});

for (const [trouble, response] of Object.entries({
  "is cut short": () => new Response(PACKED.subarray(0, PACKED.length / 2)),
  "is a school filter's page": () => new Response("<h1>Blocked</h1>"),
  "is missing": () => new Response(PACKED, { status: 404 }),
  "never starts": () => Promise.reject(new TypeError("Failed to fetch")),
})) {
  test(`a file that ${trouble} is a failed download, and is not kept`, async () => {
    const { download, kept } = device(response);
    await assert.rejects(download, { kind: "download" });
    await wait();
    assert.equal(kept.size, 0);
  });
}

test("a device with no room to keep a file still gets it", async () => {
  const { download } = device(() => new Response(PACKED));
  caches.open = () => Promise.reject(new Error("The storage is full"));
  assert.equal(await download(), TEXT);
});
