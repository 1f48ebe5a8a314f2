// The browser's own speech. A device may have no voice, so nothing depends on being heard.

import { allVoices, bestVoice } from "./voices.js";

let speechUnlocked = false;

export class Speech {
  constructor(root, signal) {
    this.root = root;
    this.latest = null; // The line last asked for: { text, lang }.
    this.belated = false; // A tap has just set off a line that was refused earlier.
    const on = (type, listener) => root.addEventListener(type, listener, { signal, capture: true });
    on("pointerdown", () => (this.belated = false));
    // Browsers differ in which of these lets a page speak.
    for (const type of ["touchend", "click", "keydown"]) on(type, (event) => this.tapped(event));
    const voicesArrived = () => this.voiceless && this.say(this.latest.text, this.latest.lang);
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", voicesArrived, { signal });
  }

  /** Stop whatever is being said, and say this if there is a voice of the right language. */
  say(text, lang) {
    // The answer to that same tap waits its turn, or the line would never be heard after all.
    if (!(this.belated && text)) globalThis.speechSynthesis?.cancel();
    this.belated = false;
    this.root.removeAttribute("data-unheard");
    const line = (this.latest = { text, lang });
    const voice = bestVoice(lang);
    this.voiceless = !voice;
    if (!voice || !text) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    // Browsers refuse to speak before the first tap. The speaker then beckons.
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed" && line === this.latest) this.root.setAttribute("data-unheard", "");
    };
    speechSynthesis.speak(utterance);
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
