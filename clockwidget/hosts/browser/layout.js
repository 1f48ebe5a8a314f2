// Fits the stage to its window, and each board to its frame.

import { ownsPage } from "./device.js";

const SHARPER_BY = 1.3; // Repainting is dear, so it waits until the picture has grown this much.
const MOST_CODE = 100; // Pixels.
const CELL_MARGINS = 30;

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
  // A strip as wide as the root but with no height, which fitting would change.
  const gauge = view.root.appendChild(document.createElement("div"));
  gauge.className = "cw-gauge";
  const observer = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || fit()));
  observer.observe(gauge);
  window.addEventListener("resize", fit, { signal });
  document.addEventListener("fullscreenchange", fit, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Choose side by side or stacked, and the size of text. Returns that size, in pixels. */
function fitStage(root) {
  const width = root.clientWidth;
  if (!width) return 0;
  const fills = isFullscreen(root) || ownsPage();
  const room = fills ? document.documentElement.clientHeight : roomInNotebook(root);
  const wide = width >= 620 && width >= room * 1.15;
  const tallest = fills ? room : Math.min(room, width * (wide ? 0.62 : 1.7));
  const height = Math.max(tallest, wide ? 460 : 560);
  const ideal = wide ? Math.min(height / 40, width / 66) : Math.min(height / 44, width / 24);
  const unit = Math.max(13, ideal);
  root.dataset.shape = wide ? "wide" : "narrow";
  root.toggleAttribute("data-cramped", width < (wide ? 980 : 480));
  root.style.setProperty("--width", `${width}px`);
  root.style.setProperty("--height", `${height}px`);
  root.style.fontSize = `${unit.toFixed(1)}px`;
  return unit;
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

export function toggleFullscreen(root) {
  // Older iPads have only the prefixed names, and phones may have neither.
  const [owner, change] = isFullscreen(root)
    ? [document, document.exitFullscreen ?? document.webkitExitFullscreen]
    : [root, root.requestFullscreen ?? root.webkitRequestFullscreen];
  change?.call(owner)?.catch(() => {});
}
