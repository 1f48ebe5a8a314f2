// The browser's own speech. A voice may be listed and still not speak, so each line is watched
// until it starts. A question that has to be heard takes no answer before the voice gets to it.

import { isAppleWebKit } from "./device.js";
import { hasNeed } from "./needs.js";
import { allVoices, noteFailure, noteSpoken, voicesToTry, workingVoices } from "./voices.js";

const START_WITHIN = 3000; // Milliseconds, after which a voice has hung.
const LETTER_TAKES = 80; // Milliseconds, for a slowish voice.
const USUAL_RATE = 0.9;
const SLOW_RATE = 0.65;
const MOST_REFUSALS = 3; // In a row. A browser that refuses even after a tap has no voice to wait for.
const MOST_HANGS = 2; // For one line. A device may list forty voices, and a child won't wait for them.
const NOT_THE_VOICES_FAULT = ["not-allowed", "canceled", "interrupted"];
const ANSWERING_PLACES = ".cw-lead, .cw-main, .cw-below";

let speechUnlocked = false;

export class Speech {
  /** `onChange` is called when a line starts or fails, or the list of voices changes. */
  constructor(root, onChange, signal) {
    this.root = root;
    this.onChange = onChange;
    this.latest = null; // The line last asked for: { text, lang, hangs }.
    this.utterance = null; // Only this one's events count. Chrome also needs it held, to send them.
    this.timer = null;
    this.refusals = 0;
    this.voiceless = false; // The device listed no voice for that line.
    this.belated = false; // A tap has just set off a line that was refused earlier.
    this.toHear = ""; // What a child must hear of the scene on show.
    this.isOwed = false; // No voice has got to that yet.
    const on = (type, listener) => root.addEventListener(type, listener, { signal, capture: true });
    on("pointerdown", () => (this.belated = false));
    // Browsers differ in which of these lets a page speak.
    for (const type of ["touchend", "click", "keydown"]) on(type, (event) => this.tapped(event));
    const voicesChanged = () => (this.voiceless ? this.say(this.latest.text, this.latest.lang) : onChange());
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", voicesChanged, { signal });
    signal?.addEventListener("abort", () => this.forgetUtterance());
  }

  /** Whether a question is waiting for its voice, and not for a tap. */
  get busy() {
    return this.isOwed && this.timer !== null;
  }

  get rate() {
    return hasNeed(this.root, "slow") ? SLOW_RATE : USUAL_RATE;
  }

  /**
   * Say pieces of [text, lang] once, each in its own voice. A piece with no voice is left out.
   * No answer waits for them. A question that is still owed is heard first.
   */
  remark(pieces) {
    const voiced = pieces.map(([text, lang]) => [text, voicesToTry(lang)[0]]).filter(([, voice]) => voice);
    if (!voiced.length) return;
    if (!this.isOwed) {
      this.forgetUtterance();
      speechSynthesis.cancel();
    }
    for (const [text, voice] of voiced) {
      const utterance = new SpeechSynthesisUtterance(text);
      speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: this.rate }));
    }
  }

  /** Whether a control would answer a question that hasn't been heard. */
  holds(control) {
    return this.isOwed && Boolean(control?.closest(ANSWERING_PLACES));
  }

  /** Take a scene that is now on show, and say its line if it is to be said `aloud`. */
  follow({ speech, lang, to_hear: toHear }, aloud) {
    const isNew = toHear !== this.toHear;
    this.toHear = toHear;
    if (aloud || isNew) this.isOwed = Boolean(toHear);
    if (aloud) this.say(speech, lang);
    else if (isNew && toHear) {
      this.latest = { text: speech, lang };
      this.beckon();
    }
  }

  /** Stop whatever is being said, and say this if there is a voice of the right language. */
  say(text, lang) {
    // The answer to that same tap waits its turn, or the line would never be heard after all.
    const saidFirst = this.belated && text ? this.latest.text : "";
    this.forgetUtterance();
    if (!saidFirst) globalThis.speechSynthesis?.cancel();
    this.belated = false;
    this.root.removeAttribute("data-unheard");
    this.latest = { text, lang, hangs: 0 };
    const [voice] = voicesToTry(lang);
    this.voiceless = !voice;
    if (voice && text) this.speak(voice, START_WITHIN + LETTER_TAKES * saidFirst.length);
    this.onChange();
  }

  speak(voice, patience) {
    const utterance = (this.utterance = new SpeechSynthesisUtterance(this.latest.text));
    let hasStarted = false;
    const whileCurrent = (listener) => (event) => {
      if (utterance !== this.utterance) return;
      listener(event);
      this.onChange();
    };
    const noteHeard = whileCurrent(() => {
      this.isOwed = false;
      this.stopWaiting();
    });
    const onstart = whileCurrent(() => {
      hasStarted = true;
      this.refusals = 0;
      noteSpoken(voice);
      this.stopWaiting();
      // Not every voice says which word it has reached.
      const letters = Math.max(0, utterance.text.indexOf(this.toHear)) + this.toHear.length;
      this.timer = setTimeout(noteHeard, (LETTER_TAKES * letters * USUAL_RATE) / this.rate);
    });
    const onerror = whileCurrent(({ error }) => {
      if (!NOT_THE_VOICES_FAULT.includes(error)) this.tryAnotherThan([voice]);
      else if (error === "not-allowed" || this.isOwed) this.refused();
      else this.forgetUtterance();
    });
    const onend = whileCurrent(() => (hasStarted ? noteHeard() : this.tryAnotherThan([voice])));
    Object.assign(utterance, { voice, lang: voice.lang, rate: this.rate, onstart, onerror, onend });
    this.timer = setTimeout(whileCurrent(() => this.hung(voice)), patience);
    speechSynthesis.speak(utterance);
  }

  refused() {
    const givesUp = this.isOwed && (this.refusals += 1) >= MOST_REFUSALS;
    if (givesUp) this.tryAnotherThan(workingVoices(this.latest.lang));
    else this.beckon();
  }

  hung(voice) {
    // An iPad refuses to speak before the first tap, or in the background, and gives no error.
    if (document.hidden || (isAppleWebKit() && !speechUnlocked)) return this.beckon();
    const isLastChance = (this.latest.hangs += 1) >= MOST_HANGS;
    const sharesItsNetwork = (other) => !voice.localService && !other.localService;
    const others = workingVoices(this.latest.lang).filter((other) => isLastChance || sharesItsNetwork(other));
    this.tryAnotherThan([voice, ...others]);
  }

  tryAnotherThan(failed) {
    this.forgetUtterance();
    speechSynthesis.cancel();
    failed.forEach(noteFailure);
    this.isOwed = Boolean(this.toHear);
    const [next] = workingVoices(this.latest.lang);
    if (next) this.speak(next, START_WITHIN);
  }

  /** The speaker asks for a tap, which will say the line. */
  beckon() {
    this.forgetUtterance();
    this.root.setAttribute("data-unheard", "");
  }

  forgetUtterance() {
    this.utterance = null;
    this.stopWaiting();
  }

  stopWaiting() {
    clearTimeout(this.timer);
    this.timer = null;
  }

  tapped({ type, target }) {
    const speaksOrMutes = target.closest('[data-target="say"], [data-target="mute"]');
    if (this.root.hasAttribute("data-unheard") && !speaksOrMutes) {
      this.say(this.latest.text, this.latest.lang);
      this.belated = true;
    } else if (type === "keydown") {
      this.belated = false;
    }
    // An iPad stays silent until something has been spoken during a tap itself.
    if (type !== "click" || speechUnlocked || !allVoices().length) return;
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    speechUnlocked = true;
  }
}
