// Keeps the page's elements in step with the kernel's table of them.

import { fillField } from "./fields.js";
import { fitBoard } from "./layout.js";
import { Canvases, Drawings, showsCanvases } from "./pictures.js";

const SVG = "http://www.w3.org/2000/svg";

export function element(tag, attrs = {}, text = "") {
  const drawn = tag === "svg" || tag === "path";
  const made = drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attrs)) made.setAttribute(name, value);
  if (text) made.textContent = text;
  return made;
}

export class Page {
  constructor(view) {
    const { root, model } = view;
    const still = model.get("_still");
    this.view = view;
    this.root = root;
    this.pictures = showsCanvases(model) ? new Canvases(model.widget_manager) : new Drawings();
    this.specs = {};
    this.built = new Map(); // By key: the element, the spec that it shows, and its picture.
    this.prepared = new Map();
    this.frames = new ResizeObserver((entries) => entries.forEach((e) => fitBoard(e.target)));
    this.shown = still ? element("img", { src: still, alt: "", class: "cw-still" }) : element("div");
    root.prepend(this.shown);
  }

  /** Make the pictures that a scene needs, so that it can then appear all at once. */
  async prepare(specs) {
    const wanted = Object.entries(specs).filter(
      ([key, { canvas }]) => canvas && canvas !== this.built.get(key)?.spec.canvas,
    );
    await Promise.all(
      wanted.map(async ([key, { canvas }]) => {
        const picture = await this.pictures.make(canvas);
        if (picture) this.prepared.set(key, picture);
      }),
    );
  }

  update(specs) {
    this.specs = specs;
    const kept = new Set();
    const top = this.build("root", kept);
    if (top !== this.shown) this.shown.replaceWith(top);
    this.shown = top;
    for (const key of [...this.built.keys()]) if (!kept.has(key)) this.discard(key);
    for (const frame of this.root.querySelectorAll(".cw-frame")) fitBoard(frame);
  }

  sprite(name) {
    return this.built.get(`@${name}`);
  }

  target(name) {
    return this.built.get(name)?.node;
  }

  build(key, kept) {
    const spec = this.specs[key];
    kept.add(key);
    let entry = this.built.get(key);
    if (entry?.spec.tag !== spec.tag) {
      if (entry) this.release(entry);
      entry = { node: element(spec.tag), spec: { attrs: {} } };
      this.built.set(key, entry);
    }
    const children = spec.children?.map((child) => this.build(child, kept));
    if (entry.spec !== spec) this.dress(key, entry, spec);
    if (children) arrange(entry.node, children);
    if ("value" in spec && entry.spec !== spec) fillField(this.view, entry.node, spec.value);
    entry.spec = spec;
    return entry.node;
  }

  dress(key, entry, spec) {
    const { node, spec: old } = entry;
    for (const name in old.attrs) if (!(name in spec.attrs)) node.removeAttribute(name);
    for (const [name, value] of Object.entries(spec.attrs)) {
      if (old.attrs[name] !== value) node.setAttribute(name, value);
    }
    if (spec.rows) node.replaceChildren(table(spec.rows));
    else if (this.prepared.has(key)) {
      entry.picture?.free();
      entry.picture = this.prepared.get(key);
      this.prepared.delete(key);
      node.replaceChildren(entry.picture.el);
    } else if (!spec.canvas && !spec.children) node.textContent = spec.text ?? "";
    if (node.matches(".cw-frame")) this.frames.observe(node);
  }

  discard(key) {
    this.release(this.built.get(key));
    this.built.delete(key);
  }

  release({ node, picture }) {
    this.frames.unobserve(node);
    picture?.free();
    node.remove();
  }

  close() {
    for (const key of [...this.built.keys()]) this.discard(key);
    for (const picture of this.prepared.values()) picture.free();
  }
}

/** Give a parent these children, moving as few as possible: a moved element loses its focus. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  children.forEach((child, place) => {
    const there = parent.childNodes[place];
    if (there !== child) parent.insertBefore(child, there ?? null);
  });
}

function table(rows) {
  const made = element("table");
  rows.forEach((cells, row) => {
    const line = made.appendChild(element("tr"));
    cells.forEach((text, column) => {
      const scope = row === 0 ? "col" : column === 0 ? "row" : null;
      line.append(scope ? element("th", { scope }, text) : element("td", {}, text));
    });
  });
  return made;
}
