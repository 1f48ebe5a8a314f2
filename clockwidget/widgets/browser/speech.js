// The browser's own speech. A device may have no voice, so nothing depends on being heard.

function voices() {
  return globalThis.speechSynthesis?.getVoices() ?? [];
}

function tagOf(voice) {
  return voice.lang.toLowerCase().replace("_", "-");
}

export function voiceLanguages() {
  return [...new Set(voices().map((voice) => tagOf(voice).split("-")[0].slice(0, 20)))];
}

/** Stop whatever is being said, and say this if there is a voice of the right language. */
export function speak(text, lang) {
  globalThis.speechSynthesis?.cancel();
  const tag = lang.toLowerCase();
  // One on the device works on slow Wi-Fi and sends nothing away, so it outranks an accent.
  const merit = (voice) => 4 * voice.localService + 2 * (tagOf(voice) === tag) + !!voice.default;
  const [voice] = voices()
    .filter((each) => tagOf(each).split("-")[0] === tag.split("-")[0])
    .sort((one, other) => merit(other) - merit(one));
  if (!voice || !text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  speechSynthesis.speak(utterance);
}

let unlocked = false;

/** An iPad stays silent until something has been spoken during a tap itself. */
export function unlockSpeech() {
  if (!unlocked && voices().length) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  unlocked ||= voices().length > 0;
}

// Asking starts the browser loading its voices, so that they are there by the first scene.
voices();
