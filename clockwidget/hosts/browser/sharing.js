// Copies or opens a link, once the kernel has answered all that was typed.

import { focusedIn } from "./device.js";
import { reportTyping } from "./fields.js";

/** The control as it is once the kernel has answered everything, or nothing if it has gone. */
function onceCurrent(view, target) {
  reportTyping(view);
  return new Promise((resolve) => {
    const look = () => resolve(view.page.target(target));
    if (view.outbox.unanswered.length) view.outbox.whenAnswered(look);
    else look();
  });
}

export async function copyLink(view, { target }) {
  const current = onceCurrent(view, target);
  const text = current.then((button) => button?.dataset.text ?? Promise.reject(new Error("No link")));
  const copied = await copyLater(text).catch(() => text.then((link) => copyNow(view, link), () => false));
  const button = await current;
  if (!button) return; // The scene says what is wrong with the form.
  const { copied: done, not_copied: failed } = view.model.get("_notices");
  view.status.textContent = copied ? done : failed;
  button.setAttribute("data-done", copied);
  setTimeout(() => button.removeAttribute("data-done"), 1500);
}

/** A browser allows copying only at a tap, so it is given the promise of the text at once. */
async function copyLater(text) {
  const blob = text.then((link) => new Blob([link], { type: "text/plain" }));
  blob.catch(() => {}); // The caller hears of it through `text`.
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  return true;
}

/** A classroom server on plain HTTP has no clipboard API. This works for a few seconds after a tap. */
function copyNow(view, text) {
  const focused = focusedIn(view.root);
  const box = view.root.appendChild(document.createElement("textarea"));
  box.value = text;
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  return copied;
}

/** A browser may connect to a link's site before any tap, so this is a button's job. */
export function openOutside(view, button) {
  if (view.guard.holds(button)) return;
  view.guard.hold([button]); // Or a second tap would open it twice.
  window.open(button.dataset.text, "_blank", "noopener,noreferrer");
}

export function watchLinks(view, signal) {
  const follow = async (event) => {
    const link = event.target.closest("a[data-target]");
    if (!link) return;
    reportTyping(view);
    if (!view.outbox.unanswered.length) return;
    event.preventDefault();
    const current = await onceCurrent(view, link.dataset.target);
    if (current) window.open(current.href, "_blank", "noopener");
  };
  view.root.addEventListener("click", follow, { signal });
}
