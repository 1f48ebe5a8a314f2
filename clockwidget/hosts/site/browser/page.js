// Puts the widget's own browser module on the page, with a worker in the place of a kernel.
/* global loading */

const DOWNLOADED = 0.85; // Of the loading clock. Starting Python is the rest.
const STARTING = 0.93;
const SILENT_FOR = 40_000; // Milliseconds, after which a download has stalled or the worker has died.

const newVersion = new Promise((resolve) => navigator.serviceWorker?.addEventListener("controllerchange", resolve));

/** What anywidget would give the module. */
class Model {
  constructor(stage, worker) {
    Object.assign(this, { stage, worker, notices: null, listener: null });
  }

  get(name) {
    return name === "_notices" ? this.notices : undefined;
  }

  on(_, listener) {
    this.listener = listener;
  }

  send(message, _, buffers = []) {
    this.worker.postMessage({ stage: this.stage, message: JSON.stringify(message), buffers });
  }

  hear({ content, buffers, notices }) {
    this.notices = JSON.parse(notices);
    this.listener(JSON.parse(content), buffers);
  }
}

function stylesheet(href) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Only once the page plays, so that the first lesson has the Wi-Fi to itself. */
function keepForOffline() {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  navigator.storage?.persist?.().catch(() => {});
}

function fail(kind, cause) {
  console.warn(cause);
  loading.fail(kind);
  if (kind !== "download" || !navigator.serviceWorker?.controller) return;
  // The host may have a new version, and none of this one's files.
  newVersion.then(() => location.reload());
  navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {});
}

/** Hands on the worker's replies, and keeps the loading clock up while there is none to give. */
function listen(worker, onReply) {
  let watchdog;
  const expectMore = (kind) => (watchdog = setTimeout(() => fail(kind, "The worker is silent"), SILENT_FOR));
  expectMore("download");
  worker.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    if (data.type === "reply") return onReply(data);
    if (data.type === "failed") return fail(data.kind, data.cause);
    loading.show(data.type === "progress" ? data.share * DOWNLOADED : STARTING);
    expectMore(data.type === "progress" ? "download" : "stopped");
  };
  // A script that didn't arrive gives no message.
  worker.onerror = ({ message }) => fail(message ? "stopped" : "download", message);
}

async function start(site) {
  const address = new URL(".", location).href;
  const files = Object.fromEntries(Object.entries(site.files).map(([name, path]) => [name, address + path]));
  const places = [...document.querySelectorAll("[data-stage]")];
  const worker = new Worker(files.worker, { type: "module" });
  const models = new Map(places.map(({ dataset }) => [dataset.stage, new Model(dataset.stage, worker)]));
  const cache = `clockwidget ${address} ${site.version}`;
  let hasPlayed = false;

  const uncover = () => {
    if (!places.every((place) => place.querySelector(".cw-scene, .cw-fault"))) return;
    loading.finish();
    if (!hasPlayed) keepForOffline();
    hasPlayed = true;
  };
  listen(worker, (reply) => {
    models.get(reply.stage).hear(reply);
    setTimeout(uncover); // The module shows a scene in its own turn.
  });
  worker.postMessage({ ...site, address, files, cache, stages: [...models.keys()] });
  if (location.search) document.querySelector("link[rel=manifest]").href = files.linked;

  const [module] = await Promise.all([import(files.stage), stylesheet(files.styles)]);
  for (const el of places) {
    module.default().render({ model: models.get(el.dataset.stage), el, signal: new AbortController().signal });
  }
}

if (loading.canRun) start(loading.site).catch((error) => fail("download", error));
