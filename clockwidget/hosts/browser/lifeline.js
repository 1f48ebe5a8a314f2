// Says when the kernel has stopped answering. It sends nothing while the child does nothing, so
// it never keeps an idle Binder session alive.

import { focusedIn, onSite, ownsPage, pageConfig, underVoila } from "./device.js";
import { element } from "./page.js";

const PATIENCE = 5000; // Milliseconds.
const MAX_RETRIES = 12; // Asking for ever would be a heartbeat.

export class Lifeline {
  constructor(view) {
    this.view = view;
    this.timer = null;
    this.retries = 0;
    this.notice = null;
    this.fault = null;
  }

  get words() {
    return this.view.model.get("_notices");
  }

  expectAnswer() {
    this.timer ??= setTimeout(() => this.worry(), PATIENCE);
  }

  heard() {
    clearTimeout(this.timer);
    this.timer = null;
    this.retries = 0;
    if (this.notice?.contains(focusedIn(this.view.root))) this.view.root.focus({ preventScroll: true });
    this.notice?.remove();
    this.notice = null;
  }

  async worry() {
    this.timer = null;
    if (!this.view.scene && this.view.model.get("_still")) return this.explainStill();
    if (!this.view.scene && onSite()) return; // The site's loading clock speaks for it until then.
    this.view.inTurn(() => this.view.goBack());
    const remedy = ownsPage() ? "reload" : "rerun";
    if (!this.notice) this.show(remedy);
    // The answer may have been lost in a cut connection, so ask again.
    if ((this.retries += 1) <= MAX_RETRIES) this.view.hello();
    const advice = (await serverAnswers()) ? remedy : serverGone();
    if (this.notice && this.notice.dataset.notice !== advice) this.show(advice);
  }

  /** A saved notebook with no kernel keeps its still picture, and says how to wake it. */
  explainStill() {
    this.notice ??= element("p", { class: "cw-hint cw-wake" }, this.words.still);
    this.view.root.prepend(this.notice);
  }

  /** It covers a child's screen. Where someone may be typing, it is a strip that takes no focus. */
  show(advice) {
    const { words, view } = this;
    const focused = focusedIn(view.root);
    const isStrip = Boolean(view.root.querySelector(".cw-desk, .cw-field :focus"));
    const notice = element("div", {
      class: isStrip ? "cw-strip" : "cw-notice",
      role: isStrip ? "alert" : "alertdialog",
      tabindex: "-1",
      "aria-label": words.waiting,
      "data-notice": advice,
    });
    notice.append(picture(words[["reload", "rerun"].includes(advice) ? "waiting_icon" : "gone_icon"]));
    notice.append(element("p", { class: isStrip ? "cw-label" : "cw-prompt" }, words.waiting));
    const reload = element("button", { class: "cw-button cw-action cw-primary", "data-target": "reload", "data-local": "reload" });
    reload.append(picture(words.reload_icon), element("span", {}, words.reload));
    // With the server gone, reloading would only take the code off the screen.
    notice.append(advice === "reload" ? reload : element("p", {}, words[advice]));
    this.notice?.remove();
    this.notice = notice;
    if (isStrip) return view.root.prepend(notice);
    if (words.progress) {
      notice.append(element("p", { class: "cw-caption" }, words.code));
      notice.append(element("p", { class: "cw-code cw-progress-code" }, words.progress));
    }
    view.root.append(notice);
    if (focused) (advice === "reload" ? reload : notice).focus({ preventScroll: true });
    if (view.scene?.speech) view.speech.say(`${words.waiting} ${words[advice]}`, view.scene.lang);
  }

  /** For as long as the tab's storage refuses what is being typed. */
  warnOfUnkept(isUnkept) {
    const { root } = this.view;
    const shown = root.querySelector("[data-unkept]");
    if (!isUnkept) shown?.remove();
    else if (!shown) root.prepend(element("p", { class: "cw-strip", role: "alert", "data-unkept": "" }, this.words.copy_list));
  }

  /** A kind line under the widget. The cause is folded away, for a grown-up. */
  showFault(cause) {
    this.fault?.remove();
    if (!cause) return;
    this.fault = element("details", { class: "cw-fault" });
    this.fault.append(element("summary", {}, this.words.fault), element("p", {}, cause));
    this.view.root.append(this.fault);
  }
}

function picture(path) {
  const icon = element("svg", { class: "cw-icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  icon.append(element("path", { d: path }));
  return icon;
}

function serverGone() {
  if (!underVoila()) return "jupyter_stopped";
  return pageConfig().playsAlone ? "stopped" : "gone";
}

/** Whether the page's own server is still there. A hub redirects for one that has gone. */
async function serverAnswers() {
  if (!document.getElementById("jupyter-config-data")) return true; // There is none to ask.
  try {
    const config = pageConfig();
    const address = underVoila() ? `${config.fullStaticUrl}/voila-style.js` : `${config.baseUrl}api`;
    const signal = AbortSignal.timeout(PATIENCE - 1000);
    return (await fetch(address, { cache: "no-store", redirect: "manual", signal })).ok;
  } catch (error) {
    // Slow Wi-Fi is no proof that it has gone.
    return error.name !== "TypeError" || !navigator.onLine;
  }
}
