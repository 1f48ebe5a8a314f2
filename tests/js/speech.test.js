import assert from "node:assert/strict";
import { test } from "node:test";

import { Speech } from "../../clockwidget/hosts/browser/speech.js";
import { bestVoice, voiceLanguages } from "../../clockwidget/hosts/browser/voices.js";
import { Element, button, openPage, setGlobals } from "./stand-ins.js";
import { wait } from "./timers.js";

/** Safari marks every voice as the default. */
function voice(name, lang, voiceURI = name, localService = true) {
  return { name, lang, voiceURI, localService, default: true };
}

const USUAL = [voice("cloud", "en-US", "cloud", false), voice("device", "en-GB"), voice("spanish", "es_MX")];
const ALBERT = voice("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert");
const EDDY = voice("Eddy (English (United States))", "en-US");
const BEST_OF = {
  device: USUAL,
  Karen: [
    ALBERT,
    voice("Glocken", "en-US", "com.apple.speech.synthesis.voice.Bells"),
    voice("Flo", "en-AU", "com.apple.eloquence.en-AU.Flo"),
    voice("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
    voice("Karen", "en-AU", "com.apple.voice.compact.en-AU.Karen"),
  ],
  Samantha: [voice("Albert", "en-US"), voice("Bad News", "en-US"), EDDY, voice("Samantha", "en-US")],
  Google: [voice("eSpeak English", "en-AU"), voice("Google", "en-US", "Google", false)],
  Android: [voice("British", "eng-GBR-default"), voice("Android", "eng-AU-f000")],
  [EDDY.name]: [ALBERT, EDDY],
};

/** An Australian device. Like Chrome, it refuses to speak until the page has had a tap. */
function device(voices = USUAL) {
  const [root, said] = [openPage(), []];
  let isTapped = false;
  navigator.languages = ["en-AU"];
  setGlobals({
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
    speechSynthesis: Object.assign(new Element("speech"), {
      getVoices: () => voices,
      cancel: () => said.push("cancel"),
      speak(utterance) {
        if (!isTapped) queueMicrotask(() => utterance.onerror({ error: "not-allowed" }));
        else if (utterance.text) said.push(`${utterance.voice.name}: ${utterance.text}`);
      },
    }),
  });
  const tap = (target) => {
    isTapped = true;
    const control = root.appendChild(button(target));
    for (const type of ["pointerdown", "click"]) control.fire(type);
  };
  return { root, said, tap, speech: new Speech(root) };
}

async function refused() {
  const made = device();
  made.speech.say("This is three", "en");
  await wait();
  assert.ok(made.root.hasAttribute("data-unheard"));
  made.said.length = 0;
  return made;
}

for (const [best, voices] of Object.entries(BEST_OF)) {
  test(`${best} is the best of ${voices.map(({ name }) => name).join(", ")}`, () => {
    device(voices);
    assert.equal(bestVoice("en").name, best);
  });
}

test("a voice's language is read however the device writes it", () => {
  device([...USUAL, voice("German", "deu-DEU-f000")]);
  assert.deepEqual(voiceLanguages(), ["en", "es", "de"]);
});

test("each line stops the one before, and only a voice of its language says it", () => {
  const { speech, said, tap } = device();
  tap("next");
  speech.say("Son las cuatro", "es");
  speech.say("Il est quatre heures", "fr");
  assert.deepEqual(said, ["cancel", "spanish: Son las cuatro", "cancel"]);
});

test("a line is said once the voices arrive", () => {
  const voices = [];
  const { speech, said, tap } = device(voices);
  tap("next");
  speech.say("Hello", "en");
  voices.push(...USUAL);
  speechSynthesis.fire("voiceschanged");
  speechSynthesis.fire("voiceschanged");
  assert.deepEqual(said, ["cancel", "cancel", "device: Hello"]);
});

test("the first tap says a refused line, and that tap's answer does not cut it short", async () => {
  const { root, speech, said, tap } = await refused();
  tap("pile-3");
  speech.say("Yes", "en");
  assert.deepEqual(said, ["cancel", "device: This is three", "device: Yes"]);
  assert.ok(!root.hasAttribute("data-unheard"));
});

test("a first tap on the speaker says a refused line once", async () => {
  const { root, speech, said, tap } = await refused();
  tap("say");
  speech.say("This is three", "en");
  assert.deepEqual(said, ["cancel", "device: This is three"]);
  assert.ok(!root.hasAttribute("data-unheard"));
});

test("a first tap on mute leaves a refused line unsaid", async () => {
  const { root, speech, said, tap } = await refused();
  tap("mute");
  speech.say("", "en");
  assert.deepEqual(said, ["cancel"]);
  assert.ok(!root.hasAttribute("data-unheard"));
});
