// Fits the stage to its window, and each board to its frame.

import { ownsPage } from "./device.js";
import { hasNeed } from "./needs.js";

const SHARPER_BY = 1.3; // Repainting is dear, so it waits until the picture has grown this much.
const MOST_CODE = 100; // Pixels.
const CELL_MARGINS = 30;
const SMALLEST = { wide: [700, 460], narrow: [320, 620] }; // In a smaller box, the stage is shrunk.
const LARGER = 1.25; // For a child who needs it. The page may then scroll.
const UPRIGHT_AND_LARGER = 1.5; // Widths of height, in which a clock can fill the width.
const ANY_HEIGHT = 20_000;

export function watchLayout(view, signal) {
  const fit = () => {
    const unit = fitStage(view.root);
    // Nothing can be measured, or shown, until the widget has been laid out.
    if (!unit) return;
    // A board of 1000 units is at most about 40 text units across.
    const density = (unit * 40 * Math.max(devicePixelRatio, 1.5)) / 1000;
    if (view.density && density < view.density * SHARPER_BY) return;
    view.density = density;
    view.hello();
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || fit()));
  observer.observe(view.root.parentElement);
  window.addEventListener("resize", fit, { signal });
  document.addEventListener("fullscreenchange", fit, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Choose side by side or stacked, and the size of text. Returns that size, in pixels. */
function fitStage(root) {
  const fills = isFullscreen(root) || ownsPage();
  const inWindow = fills ? roomInWindow(root) : roomInNotebook(root);
  const box = isFullscreen(root) ? { width: innerWidth, height: Infinity } : boxOf(root, inWindow);
  if (!box.width) return 0;
  const shrunk = Math.max(...Object.values(SMALLEST).map(([w, h]) => Math.min(1, box.width / w, box.height / h)));
  const isBoxed = box.height < Infinity || shrunk < 1;
  const [width, boxHeight] = [box.width / shrunk, box.height / shrunk];
  const room = box.height < Infinity ? boxHeight : inWindow;
  const wide = width >= 620 && width >= room * 1.15;
  const tallest = fills || box.height < Infinity ? room : Math.min(room, width * (wide ? 0.62 : 1.7));
  const larger = hasNeed(root, "large") ? LARGER : 1;
  const height = Math.max(tallest, wide ? 460 : isBoxed ? SMALLEST.narrow[1] : 560) * (wide ? larger : 1);
  const ideal = wide ? Math.min(height / 40, (width / 66) * larger) : Math.min(height / (isBoxed ? 48 : 44), width / 24) * Math.sqrt(larger);
  const unit = Math.max(13 * Math.sqrt(larger), ideal);
  root.dataset.shape = wide ? "wide" : "narrow";
  root.toggleAttribute("data-cramped", width < (wide ? 980 : 480) * larger);
  root.toggleAttribute("data-squarish", wide && (width < 900 * larger || width < height * 1.55));
  root.toggleAttribute("data-boxed", isBoxed);
  root.style.setProperty("--width", `${width}px`);
  root.style.setProperty("--height", `${wide || larger === 1 ? height : Math.max(height, width * UPRIGHT_AND_LARGER)}px`);
  root.style.fontSize = `${unit.toFixed(1)}px`;
  root.style.width = shrunk < 1 ? `${width}px` : "";
  root.style.transform = shrunk < 1 ? `scale(${shrunk})` : "";
  root.style.margin = shrunk < 1 ? `0 ${width * (shrunk - 1)}px ${height * (shrunk - 1)}px 0` : "";
  return unit * shrunk;
}

/** The room that the widget's layout, or its parents', gives. Its height may be Infinity. */
function boxOf(root, wanted) {
  const host = root.parentElement;
  const width = host.clientWidth;
  const heightWith = (minHeight) => {
    root.style.minHeight = minHeight;
    return host.clientHeight;
  };
  // A box that stops growing has a limit. That matters if it is a small one, or is its set height.
  const [most, present] = [heightWith(`${ANY_HEIGHT}px`), heightWith("")];
  const binds = most < ANY_HEIGHT / 2 && (most < wanted || most === present);
  return { width, height: binds ? Math.max(most, 1) : Infinity };
}

/** How many of the screen's pixels one of the stage's own takes up. */
export function stageScale(root) {
  return root.getBoundingClientRect().width / root.offsetWidth || 1;
}

/** The window's height, less any strip that the site's page has put at the top. */
function roomInWindow(root) {
  const strip = isFullscreen(root) ? 0 : parseFloat(getComputedStyle(document.body).paddingTop);
  return document.documentElement.clientHeight - strip;
}

/** The height that lets the widget be seen whole, with the code above it if that is short. */
function roomInNotebook(root) {
  const scroller = root.closest(".jp-WindowedPanel-outer");
  if (!scroller) return document.documentElement.clientHeight - 170;
  const code = root.closest(".jp-Cell")?.querySelector(".jp-Cell-inputWrapper")?.offsetHeight ?? 0;
  return scroller.clientHeight - Math.min(code, MOST_CODE) - CELL_MARGINS;
}

/** In a notebook, scroll a widget that has appeared partly below the fold until all of it shows. */
export function revealWhole(root) {
  const first = [...document.querySelectorAll(".clockwidget")].find(isInView);
  if (!ownsPage() && first === root) root.scrollIntoView({ block: "nearest" });
}

export function boardSize(board) {
  return board.dataset.size.split(" ").map(Number);
}

export function fitBoard(frame) {
  const board = frame.firstElementChild;
  if (!board) return;
  const [width, height] = boardSize(board);
  const scale = Math.min(frame.clientWidth / width, frame.clientHeight / height);
  board.style.width = `${width * scale}px`;
  board.style.height = `${height * scale}px`;
}

export function isInView(root) {
  const { top, bottom } = root.getBoundingClientRect();
  return bottom > 0 && top < document.documentElement.clientHeight - 40;
}

function isFullscreen(root) {
  return (root.getRootNode().fullscreenElement ?? document.webkitFullscreenElement) === root;
}

/** A frame has full screen only if its page allows it, and an iPhone has none. */
export function allowsFullscreen() {
  return Boolean(document.fullscreenEnabled ?? document.webkitFullscreenEnabled);
}

export function toggleFullscreen(root) {
  // Older iPads have only the prefixed names, and phones may have neither.
  const [owner, change] = isFullscreen(root)
    ? [document, document.exitFullscreen ?? document.webkitExitFullscreen]
    : [root, root.requestFullscreen ?? root.webkitRequestFullscreen];
  change?.call(owner)?.catch(() => {});
}
