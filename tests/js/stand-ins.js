// Just enough of a browser to run logic in. Layout, painting and real input are tested in Chromium.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

import { fakeTimers } from "./timers.js";

const SIMPLE_SELECTOR = /^\w+|([.#])([\w-]+)|\[([\w-]+)(?:="?([^"\]]*)"?)?\]|:focus/g;

export class Element {
  constructor(tag, attributes = {}, children = []) {
    Object.assign(this, { tag, attributes, children: [], parentNode: null, listeners: [], textContent: "" });
    this.style = {
      setProperty: (name, value) => (this.style[name] = value),
      removeProperty: (name) => delete this.style[name],
    };
    this.append(...children);
  }

  get dataset() {
    const data = Object.entries(this.attributes).filter(([name]) => name.startsWith("data-"));
    return Object.fromEntries(data.map(([name, value]) => [name.slice("data-".length), value]));
  }

  /** Its own words and those of everything in it. */
  get text() {
    return [this.textContent, ...this.children.map((child) => child.text)].filter(Boolean).join(" ");
  }

  getAttribute(name) {
    return this.attributes[name] ?? null;
  }

  hasAttribute(name) {
    return name in this.attributes;
  }

  setAttribute(name, value) {
    this.attributes[name] = String(value);
  }

  removeAttribute(name) {
    delete this.attributes[name];
  }

  toggleAttribute(name, isOn) {
    if (isOn) this.setAttribute(name, "");
    else this.removeAttribute(name);
  }

  append(...children) {
    for (const child of children) this.appendChild(child);
  }

  appendChild(child) {
    child.remove();
    child.parentNode = this;
    this.children.push(child);
    return child;
  }

  prepend(child) {
    this.appendChild(child);
    this.children.unshift(this.children.pop());
  }

  removeChild(child) {
    this.children.splice(this.children.indexOf(child), 1);
    child.parentNode = null;
  }

  remove() {
    this.parentNode?.removeChild(this);
  }

  getBoundingClientRect() {
    return { width: 0 };
  }

  contains(other) {
    return other === this || this.children.some((child) => child.contains(other));
  }

  /** It knows tags, classes, ids, attributes and `:focus`, joined by spaces and commas. */
  matches(selectors) {
    return selectors.split(", ").some((selector) => {
      const [own, ...outer] = selector.split(" ").reverse();
      if (own.replace(SIMPLE_SELECTOR, "")) throw new Error(`The stand-in can't read ${selector}`);
      const isInside = !outer.length || this.parentNode?.closest(outer.reverse().join(" "));
      return isInside && [...own.matchAll(SIMPLE_SELECTOR)].every((part) => this.#has(part));
    });
  }

  #has([whole, sign, word, attribute, value]) {
    if (sign) return this.getAttribute(sign === "." ? "class" : "id")?.split(" ").includes(word);
    if (attribute) return value === undefined ? this.hasAttribute(attribute) : this.getAttribute(attribute) === value;
    return whole === ":focus" ? document.activeElement === this : this.tag === whole;
  }

  closest(selectors) {
    return this.matches(selectors) ? this : (this.parentNode?.closest(selectors) ?? null);
  }

  querySelectorAll(selectors) {
    return this.children.flatMap((child) => [...(child.matches(selectors) ? [child] : []), ...child.querySelectorAll(selectors)]);
  }

  querySelector(selectors) {
    return this.querySelectorAll(selectors)[0] ?? null;
  }

  getRootNode() {
    return document;
  }

  focus() {
    document.activeElement = this;
  }

  addEventListener(type, listener) {
    this.listeners.push({ type, listener });
  }

  /** The event bubbles. */
  dispatchEvent(event) {
    for (const { type, listener } of this.listeners) if (type === event.type) listener(event);
    this.parentNode?.dispatchEvent(event);
  }

  fire(type, details = {}) {
    this.dispatchEvent({ type, target: this, ...details });
  }
}

/** Like a browser's storage, it lists its items as its own keys. */
export class Storage {
  #room = Infinity;

  /** From now on it refuses to hold more than this many characters. */
  limitTo(characters) {
    this.#room = characters;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    const size = Object.entries({ ...this, [key]: text }).flat().join("").length;
    if (size > this.#room) throw new Error("The storage is full");
    this[key] = String(text);
  }

  removeItem(key) {
    delete this[key];
  }
}

export function setGlobals(values) {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

/** A new page with empty storage, where time passes only in `wait`. Returns a widget's root on it. */
export function openPage(bodyAttributes = {}) {
  fakeTimers();
  const root = new Element("div", { class: "clockwidget" });
  const body = new Element("body", bodyAttributes, [root]);
  const document = Object.assign(new Element("html", {}, [body]), {
    body,
    activeElement: body,
    createElement: (tag) => new Element(tag),
    createElementNS: (_, tag) => new Element(tag),
    getElementById: (id) => document.querySelector(`#${id}`),
  });
  setGlobals({
    document,
    window: new Element("window"),
    navigator: { onLine: true, languages: ["en-US"] },
    localStorage: new Storage(),
    sessionStorage: new Storage(),
  });
  return root;
}

/** Runs a file that is no module, with these globals. Returns its own globals. */
export function runScript(path, globals) {
  const source = readFileSync(new URL(`../../${path}`, import.meta.url), "utf-8");
  const context = { setTimeout, clearTimeout, setInterval, URL, ...globals };
  runInNewContext(source, context, path);
  return context;
}

export function button(target, attributes = {}) {
  return new Element("button", { "data-target": target, ...attributes });
}
