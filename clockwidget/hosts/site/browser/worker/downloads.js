// The site's large files: from the device if it has them, and otherwise from the host.

const fetchFromSite = fetch.bind(self); // pyodide.js replaces the global one.

/** Its `kind` chooses the picture and the words that the page shows. */
export class Failure extends Error {
  constructor(kind, cause) {
    super(String(cause));
    this.kind = kind;
  }
}

/** A set of gzipped files, whose progress the page is told of. */
export class Downloads {
  constructor({ files, sizes, cache }, names) {
    Object.assign(this, { files, cache, received: 0 });
    this.total = names.reduce((sum, name) => sum + sizes[name], 0);
    postMessage({ type: "progress", share: 0 });
  }

  /** `use` gets the file unpacked as it arrives. Only one that passes gzip's own check is kept. */
  async get(name, type, use) {
    const [address, chunks] = [this.files[name], []];
    try {
      const kept = await self.caches?.match(address).catch(() => null);
      const response = kept ?? (await fetchFromSite(address));
      if (!response.ok) throw new Error(`${response.status} for ${address}`);
      const stream = response.body.pipeThrough(this.counter(chunks)).pipeThrough(new DecompressionStream("gzip"));
      const result = await use(new Response(stream, { headers: { "Content-Type": type } }));
      if (!kept) this.keep(address, new Blob(chunks));
      return result;
    } catch (error) {
      throw new Failure(error instanceof WebAssembly.CompileError ? "old" : "download", error);
    }
  }

  async library(name) {
    return new Uint8Array(await this.get(name, "application/octet-stream", (file) => file.arrayBuffer()));
  }

  /** Counts what passes through it, and adds that to `chunks`. */
  counter(chunks) {
    const transform = (chunk, stream) => {
      chunks.push(chunk);
      stream.enqueue(chunk);
      postMessage({ type: "progress", share: (this.received += chunk.length) / this.total });
    };
    return new TransformStream({ transform });
  }

  async keep(address, packed) {
    try {
      await (await caches.open(this.cache)).put(address, new Response(packed));
    } catch {
      // The page is on plain HTTP, or storage is full. It plays on, but not offline.
    }
  }
}
