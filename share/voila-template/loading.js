// Keeps the loading clock up until the page can be played, and starts again if it never will be.

const POLL_EVERY = 100; // Milliseconds.
const STALLED_AFTER = 30_000; // Milliseconds with no file arriving. Each retry adds as much again.
const SETTLES_WITHIN = 1500; // Milliseconds, after which a page with no clockwidget is shown as it is.
const MAX_TRIES = 5; // After these, the page waits for a tap, since each try starts a kernel.
const TRIES_KEY = "clockwidget-tries";
// Set until the page has played, so that a retry isn't taken for a child's own reload.
const UNPLAYED_KEY = "clockwidget-unplayed";
const WIDGET_TYPE = "application/vnd.jupyter.widget-view+json";
const NEEDED_SCRIPTS = /\/(anywidget|clockwidget|ipycanvas|(@|%40)(jupyter-widgets|voila-dashboards))\//;

function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // Storage is blocked.
  }
}

function watchLoading(staticUrl) {
  const tries = Number(withTabStorage((storage) => storage[TRIES_KEY]) ?? 0);
  if (performance.getEntriesByType("navigation")[0]?.type !== "reload") {
    withTabStorage((storage) => storage.setItem(UNPLAYED_KEY, "yes"));
  }
  const outputs = new Set(); // The element that each widget is to appear in.
  let progressedAt = performance.now();
  let busyAt = progressedAt;
  let broken = false;

  new PerformanceObserver((list) => {
    const isFile = ({ initiatorType }) => initiatorType !== "fetch";
    if (list.getEntries().some(isFile)) progressedAt = performance.now();
  }).observe({ type: "resource" });
  // Only our own scripts count as failures, since a school's filter may add one that doesn't load.
  const isNeeded = (address) => address.includes(staticUrl) || NEEDED_SCRIPTS.test(address);
  const onError = ({ target }) => (broken ||= target instanceof HTMLScriptElement && isNeeded(target.src));
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", ({ reason }) => (broken ||= /anywidget/.test(reason)));
  document.addEventListener("readystatechange", () => {
    for (const script of document.querySelectorAll('script[type$="cell-output+json"]')) {
      if (script.textContent.includes(WIDGET_TYPE)) outputs.add(script.parentElement);
    }
  });

  const poll = () => {
    const now = performance.now();
    if (document.hidden) progressedAt = now;
    if (document.readyState === "loading" || [...outputs].some(isOnItsWay)) busyAt = now;
    const stalled = now - progressedAt > STALLED_AFTER * (tries + 1);
    if (broken || stalled || [...outputs].some(hasFailed)) {
      tryAgain(staticUrl, tries);
    } else if (busyAt < now && (document.querySelector(".cw-scene") || now - busyAt > SETTLES_WITHIN)) {
      document.getElementById("loading").remove();
      withTabStorage((storage) => [TRIES_KEY, UNPLAYED_KEY].forEach((key) => storage.removeItem(key)));
    } else {
      setTimeout(poll, POLL_EVERY);
    }
  };
  setTimeout(poll, POLL_EVERY);
}

function isOnItsWay(output) {
  const widgets = [...output.querySelectorAll(".clockwidget")];
  const rendered = output.querySelector(".jp-OutputArea-output > *");
  const isTuckedAway = (widget) => output.clientWidth && !widget.clientWidth; // As on a second tab.
  const hasAnswered = (widget) => widget.querySelector(".cw-scene, .cw-fault");
  return !rendered || widgets.some((widget) => !hasAnswered(widget) && !isTuckedAway(widget));
}

/**
 * Whether an output shows an error or plain text in place of its widget. The widget manager gives up
 * on a model after two seconds, and with no manager, Voilà shows text.
 */
function hasFailed(output) {
  const message = output.querySelector(".jp-OutputArea-output")?.firstChild?.nodeValue ?? "";
  const standIn = output.querySelector(":scope > .jp-RenderedText, .jupyter-widgets-error-widget");
  return message.startsWith("Error displaying widget") || Boolean(standIn);
}

async function tryAgain(staticUrl, tries) {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const reachable = () =>
    fetch(`${staticUrl}/voila-style.js`, { method: "HEAD", cache: "no-store" }).then(
      () => true,
      () => false,
    );
  // With no storage, the tries can't be counted.
  const counted = withTabStorage((storage) => (storage[TRIES_KEY] = tries + 1));
  await pause(500 + 1000 * tries);
  if (tries >= MAX_TRIES || !counted) await tapToTryAgain();
  // A reload with no network would end on the browser's own error page, where nothing can help.
  while (!(await reachable())) await pause(2000);
  location.reload();
}

function tapToTryAgain() {
  const button = document.getElementById("try-again");
  button.hidden = false;
  withTabStorage((storage) => storage.removeItem(TRIES_KEY));
  return new Promise((resolve) => button.addEventListener("click", resolve));
}

/* exported watchLoading */
