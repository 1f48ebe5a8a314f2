// The entry point: one view of a stage. It holds no rules, answers or wording.

import { download, focusedIn, linkOptions, ownsPage } from "./device.js";
import { reportTyping, watchFields } from "./fields.js";
import { Guard } from "./guard.js";
import { restoreFocus, watchKeys } from "./keys.js";
import { allowsFullscreen, isInView, revealWhole, toggleFullscreen, watchLayout } from "./layout.js";
import { Lifeline } from "./lifeline.js";
import { Motions } from "./motion.js";
import { followNeeds } from "./needs.js";
import { DeviceNews } from "./news.js";
import { Outbox } from "./outbox.js";
import { Page, element } from "./page.js";
import { showsCanvases } from "./pictures.js";
import { watchPointer } from "./pointer.js";
import { Scenes } from "./scenes.js";
import { SecondHands } from "./seconds.js";
import { copyLink, openOutside, watchLinks } from "./sharing.js";
import { Sounds } from "./sound.js";
import { Speech } from "./speech.js";
import { DeviceRecords } from "./storage.js";
import { Turns } from "./turns.js";

class View {
  constructor(model, host, signal) {
    this.model = model;
    this.status = element("div", { role: "status", class: "cw-unseen" });
    this.root = element("div", { class: "clockwidget", tabindex: "-1", "data-busy": "" });
    this.root.toggleAttribute("data-no-fullscreen", !allowsFullscreen());
    this.root.append(this.status);
    host.classList.add("cw-host");
    host.append(this.root);
    this.scene = null; // The one on show.
    this.isAhead = false; // It answers a tap that the kernel has yet to judge.
    this.scenes = new Scenes();
    this.signal = signal;
    this.typing = false; // The last key pressed was one of the number pad's.
    this.arrivals = Promise.resolve();
    this.page = new Page(this);
    this.lifeline = new Lifeline(this);
    this.speech = new Speech(this.root, () => this.speechChanged(), signal);
    this.sounds = new Sounds(this, signal);
    this.motions = new Motions(this);
    this.secondHands = new SecondHands(this.root, signal);
    this.turns = new Turns(this);
    this.outbox = new Outbox(this);
    this.guard = new Guard(this);
    this.records = new DeviceRecords(() => this.outbox.deviceChanged(), signal);
    this.news = new DeviceNews(() => this.outbox.deviceChanged(), signal);
    for (const watch of [watchPointer, watchKeys, watchFields, watchLinks, watchLayout]) watch(this, signal);
    model.on("msg:custom", (message, buffers) => this.inTurn(() => this.receive(message, buffers)));
  }

  /** Scenes take a moment to prepare, and must appear in order. */
  inTurn(job) {
    this.arrivals = this.arrivals
      .then(() => this.signal.aborted || job())
      .catch((error) => this.lifeline.showFault(String(error)));
  }

  /** Ask for the whole scene. */
  hello() {
    this.outbox.hello({ density: this.density, svg: !showsCanvases(this.model), ...linkOptions() });
  }

  send(message, buffers) {
    const device = { ...this.news.report(), scene: this.scenes.number, at: Date.now() };
    const records = this.records.report({ whole: message.type === "hello" });
    try {
      this.model.send({ ...message, ...device, ...records }, undefined, buffers);
    } catch {
      // The kernel is gone. The lifeline says so when no answer comes.
    }
  }

  async receive(message, buffers) {
    if (this.scenes.follows(message)) await this.accept(message, buffers);
    else {
      if (message.answers === this.outbox.sent?.id) {
        if (this.isAhead) this.speech.say("", this.scene.lang);
        await this.goBack();
      }
      this.outbox.answered(message.answers);
      if (message.type === "fault") this.lifeline.showFault(message.cause);
      // Anything else, unless it only drops a gesture, means that this view has lost track.
      else if (message.type !== "stale" || message.number !== this.scenes.number) this.hello();
    }
    this.turns.apply();
    this.outbox.sendNext();
  }

  /** Take the kernel's next scene. Only now is anything stored. */
  async accept(message, buffers) {
    const scenes = this.scenes.after(message);
    const scene = scenes.agreed;
    const isOnShow = scene === this.scene;
    this.page.pictures.expect(message);
    await this.page.prepare(scene.elements);
    if (this.isAhead && !isOnShow) {
      this.outbox.dropTaps();
      this.guard.sceneTakenBack();
    }
    this.isAhead = false;
    this.scenes = scenes;
    const asked = this.outbox.answered(message.answers);
    if (!isOnShow) this.show(scene, asked, message.base === null);
    this.records.write(message);
    if (asked && scene.download) download(...scene.download, buffers[0]);
  }

  /** Show what the kernel has sent ahead for a message that has just left, if anything. */
  showAhead(fields) {
    const { scenes, page } = this;
    const scene = scenes.answerTo(fields);
    const elements = scene?.elements ?? scenes.echoOf(fields);
    if (!elements) return;
    this.inTurn(async () => {
      if (scenes !== this.scenes) return;
      await page.prepare(elements);
      this.isAhead = Boolean(scene);
      if (scene) this.show(scene, true);
      else page.update(elements);
    });
  }

  /** Take back whatever was shown ahead, since the kernel has not agreed. */
  async goBack() {
    const { agreed, agreedAtRest } = this.scenes;
    if (!agreed || this.page.specs === agreed.elements) return;
    await this.page.prepare(agreed.elements);
    this.outbox.dropTaps();
    this.isAhead = false;
    this.sounds.stop();
    this.show(agreedAtRest, false);
  }

  show(scene, asked, isWhole = false) {
    const focused = focusedIn(this.root);
    const isFirst = !this.scene;
    const heightBefore = this.root.offsetHeight;
    const startedAt = performance.now();
    // A chime goes on through the next move, but not into another activity.
    if (scene.muted || scene.title !== this.scene?.title) this.sounds.stop();
    this.scene = scene;
    Object.assign(this.root, { lang: scene.lang, dir: scene.dir });
    followNeeds(this.root, scene.needs);
    this.turns.remember();
    this.motions.stop();
    this.page.update(scene.elements);
    if (isFirst || (asked && this.root.offsetHeight > heightBefore)) revealWhole(this.root);
    this.motions.play(scene.motions, scene.tick_after, startedAt);
    this.secondHands.run();
    this.turns.settle();
    this.lifeline.showFault(null);
    // A reader announces only a change, and the same words twice may still be news.
    const repeated = scene.announce && this.status.textContent === scene.status;
    this.status.textContent = scene.status + (repeated ? " " : "");
    if (ownsPage()) document.title = scene.title;
    if (focused) restoreFocus(this, focused, asked ? scene.focus : "");
    else if (ownsPage() && document.activeElement === document.body && isInView(this.root)) {
      this.root.focus({ preventScroll: true }); // So that a child can type straight away.
    }
    if (asked) this.guard.sceneAnswered();
    // A notebook may have several widgets, and one further down mustn't talk over the first.
    const heeded = asked && (!isWhole || isInView(this.root));
    if (heeded && !isFirst) this.sounds.play(scene.sounds);
    this.speech.follow(scene, heeded && (scene.announce || !scene.speech));
    if (heeded && scene.remark?.length) this.speech.remark(scene.remark);
  }

  speechChanged() {
    this.news.check();
    this.updateBusy();
  }

  /** A tap, by any means, on a button or a board's target. */
  activate(control, at) {
    // Check may be about to light up, for an answer whose last key is still on its way.
    const mayWake = control.matches(".cw-primary") && this.outbox.unshown.length;
    if (control.getAttribute("aria-disabled") === "true" && !mayWake) return;
    const { target, local } = control.dataset;
    reportTyping(this);
    if (target === "mute") this.sounds.stop(); // The kernel's answer may be slow to come.
    if (local === "say") this.speech.say(this.scene.speech, this.scene.lang);
    else if (local === "fullscreen") this.switchFullscreen();
    else if (local === "reload") location.reload();
    else if (local === "copy") copyLink(this, control.dataset);
    else if (local === "open") openOutside(this, control);
    else this.outbox.tap(control, at);
  }

  /** The button may be in the settings, which have then done their job. */
  switchFullscreen() {
    toggleFullscreen(this.root);
    const close = this.root.querySelector('.cw-dialog [data-target="close"]');
    if (close) this.outbox.tap(close, null);
  }

  updateBusy() {
    const busy = !this.scene || this.outbox.busy || this.motions.running || this.guard.busy || this.speech.busy;
    this.root.toggleAttribute("data-busy", busy);
  }

  close() {
    this.motions.stop();
    this.sounds.stop();
    this.outbox.close();
    this.guard.release();
    this.page.close();
  }
}

export default () => {
  let views = 0;
  return {
    render({ model, el, signal }) {
      const view = new View(model, el, signal);
      views += 1;
      return () => {
        view.close();
        views -= 1;
        // With no view left, the kernel frees the canvases. Running a cell again relies on it.
        if (!views) view.send({ type: "goodbye" });
      };
    },
  };
};
