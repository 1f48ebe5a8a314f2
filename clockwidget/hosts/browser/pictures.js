// Where a sprite's picture comes from: an ipycanvas view, or SVG text on a page that has none.
// Each gives `{ el, free }` for a picture's name.

/**
 * Only a manager with a kernel of its own hears of each canvas as it is made. marimo's can't make
 * views.
 */
export function showsCanvases({ widget_manager: widgets }) {
  return Boolean(widgets?.create_view && "kernel" in widgets);
}

export class Canvases {
  constructor(widgets) {
    this.widgets = widgets;
  }

  /** Nothing comes with a scene, since ipycanvas has its own messages. */
  expect() {}

  async make(name) {
    // A canvas is missing only when a later scene has already replaced it.
    if (!this.widgets.has_model(name)) return null;
    const view = await this.widgets.create_view(await this.widgets.get_model(name));
    view.el.tabIndex = -1;
    view.el.setAttribute("aria-hidden", "true");
    const free = () => {
      view.el.width = view.el.height = 1;
      view.remove();
    };
    return { el: view.el, free };
  }
}

export class Drawings {
  constructor() {
    this.parsed = new Map();
    this.ruler = document.createElement("canvas").getContext("2d");
  }

  /** A message brings its new drawings, and names the earlier ones that are no longer needed. */
  expect({ base, drawings, unused_drawings: unused }) {
    if (base === null) this.parsed.clear();
    for (const name of unused) this.parsed.delete(name);
    const template = document.createElement("template");
    for (const [name, text] of Object.entries(drawings)) {
      template.innerHTML = text;
      const drawing = template.content.firstChild;
      for (const label of drawing.querySelectorAll("[data-fit]")) this.fit(label, drawing);
      this.parsed.set(name, drawing);
    }
  }

  /** As a canvas does, squeeze a label only if it is too wide in this device's font. */
  fit(label, drawing) {
    const style = (name) => label.getAttribute(`font-${name}`) ?? drawing.getAttribute(`font-${name}`) ?? "";
    this.ruler.font = `${style("weight")} ${style("size")}px ${style("family")}`;
    if (this.ruler.measureText(label.textContent).width <= label.dataset.fit) label.removeAttribute("textLength");
    else label.setAttribute("textLength", label.dataset.fit);
  }

  make(name) {
    return { el: document.importNode(this.parsed.get(name), true), free() {} };
  }
}
