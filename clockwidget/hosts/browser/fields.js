// Text boxes, menus and files. The kernel hears of a change once the typing pauses.

import { works } from "./storage.js";

const TYPING_PAUSE = 400; // Milliseconds.
const DRAFT_PREFIX = "clockwidget-draft-"; // The tab keeps a long text until the kernel has it.

/** Show the kernel's value, unless the person has typed something newer. */
export function fillField(view, field, value) {
  const onItsWay = view.outbox.unanswered.some(({ fields }) => fields.target === field.dataset.target);
  if (field.unsent || onItsWay || field.type === "file") return;
  const newest = draftOf(field) ?? value;
  if (field.value !== newest) field.value = newest;
  if (newest === value) return keepDraft(field, null);
  field.unsent = true;
  queueMicrotask(() => reportField(view, field)); // The scene must be shown first.
}

function draftOf(field) {
  let draft = null;
  works(() => (draft = sessionStorage.getItem(DRAFT_PREFIX + field.dataset.target)));
  return draft;
}

/** Says whether that worked. Null removes the draft. */
function keepDraft(field, text) {
  return works(() => {
    sessionStorage.removeItem(DRAFT_PREFIX + field.dataset.target);
    if (text !== null) sessionStorage.setItem(DRAFT_PREFIX + field.dataset.target, text);
  });
}

// One character or byte past the limit is enough for the kernel to refuse it.
function reportField(view, field) {
  if (!field.unsent) return;
  const { target, limit } = field.dataset;
  const text = field.value.slice(0, Number(limit) + 1);
  field.unsent = !view.outbox.gesture({ target, text }, { repeats: true });
}

/** Send what has been typed without waiting for a pause, since a button is about to act on it. */
export function reportTyping(view) {
  for (const field of view.root.querySelectorAll("[data-limit]")) reportField(view, field);
}

export function watchFields(view, signal) {
  const on = (type, listener) => {
    const filtered = (event) => event.target.matches("[data-limit]") && listener(event.target, event);
    view.root.addEventListener(type, filtered, { signal });
  };
  let timer;

  const upload = async (field) => {
    const [file] = field.files;
    if (!file) return;
    const { target, limit } = field.dataset;
    const buffers = [await file.slice(0, Number(limit) + 1).arrayBuffer()];
    view.outbox.gesture({ target, text: file.name }, { repeats: true, buffers });
    field.value = "";
  };

  on("input", (field) => {
    field.unsent = field.type !== "file";
    if (field.matches("textarea")) view.lifeline.warnOfUnkept(!keepDraft(field, field.value));
    clearTimeout(timer);
    timer = setTimeout(() => reportTyping(view), TYPING_PAUSE);
  });
  on("change", (field) => (field.type === "file" ? upload(field) : reportField(view, field)));
  on("keydown", (field, { key }) => {
    const button = key === "Enter" && view.page.target(field.dataset.submits);
    if (button) view.activate(button, null);
  });
}
