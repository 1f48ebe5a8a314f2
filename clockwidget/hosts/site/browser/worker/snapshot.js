// Python's memory once it has imported everything. A later visit starts from that in half the time.
// It holds nothing of a child's, and is good only for the browser that made it.

const SAVE_AFTER = 500; // Milliseconds, so that the first scene doesn't wait for it.

/** Pyodide calls snapshots experimental, so any trouble with one only makes a start slower. */
export class Snapshot {
  constructor({ address, cache }) {
    this.cache = cache;
    this.address = `${address}snapshot?${encodeURIComponent(navigator.userAgent)}`;
  }

  /** What `start` makes of it, or nothing. */
  async resume(start) {
    try {
      const kept = await self.caches?.match(this.address, { cacheName: this.cache });
      return kept && (await start(kept.arrayBuffer()));
    } catch (error) {
      if (error.kind) throw error; // A download has failed, and would fail again.
      console.warn("Starting without the snapshot.", error);
    }
  }

  async take(pyodide) {
    if (!self.caches) return;
    try {
      const bytes = pyodide.makeMemorySnapshot();
      await new Promise((resolve) => setTimeout(resolve, SAVE_AFTER));
      const cache = await caches.open(this.cache);
      await cache.delete(this.address, { ignoreSearch: true });
      await cache.put(this.address, new Response(bytes));
    } catch (error) {
      console.warn("No snapshot was kept.", error);
    }
  }
}
