import assert from "node:assert/strict";
import { test } from "node:test";

import { Speech } from "../../clockwidget/hosts/browser/speech.js";
import { noteSpoken, voiceLanguages, voicesToTry } from "../../clockwidget/hosts/browser/voices.js";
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

/**
 * An Australian device. Like Chrome, it refuses to speak until the page has had a tap.
 * `faults` has, by a voice's name, the error that it gives, or "hangs", or "ends" for no sound.
 */
function device(voices = USUAL, faults = {}) {
  const [root, said] = [openPage(), []];
  let isTapped = false;
  navigator.languages = ["en-AU"];
  voices.forEach(noteSpoken);
  const outcomeOf = (utterance) => {
    const fault = isTapped ? faults[utterance.voice.name] : "not-allowed";
    if (!fault || fault === "never ends") utterance.onstart();
    if (!fault) utterance.onend();
    else if (fault === "ends") utterance.onend();
    else if (!["hangs", "never ends"].includes(fault)) utterance.onerror({ error: fault });
  };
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
        if (!utterance.text) return;
        if (isTapped) said.push(`${utterance.voice.name}: ${utterance.text}`);
        queueMicrotask(() => outcomeOf(utterance));
      },
    }),
  });
  const tap = (target) => {
    isTapped = true;
    const control = root.appendChild(button(target));
    for (const type of ["pointerdown", "click"]) control.fire(type);
  };
  const pile = root.appendChild(new Element("div", { class: "cw-main" }, [button("pile-7")])).children[0];
  const speech = new Speech(root, () => {});
  const ask = (aloud = true) => speech.follow({ speech: "seven", lang: "en", to_hear: "seven" }, aloud);
  const tried = () => said.splice(0).filter((line) => line !== "cancel").map((line) => line.split(":")[0]);
  return { root, said, tap, speech, pile, ask, tried, allow: () => (isTapped = true) };
}

async function refused() {
  const made = device();
  made.speech.say("This is three", "en");
  await wait();
  assert.ok(made.root.hasAttribute("data-unheard"));
  made.said.length = 0;
  return made;
}

// This comes first, since it needs a page that has never had a tap.
test("an iPad's silence before the first tap is a refusal, and no voice's fault", async () => {
  const { root, ask, allow } = device(USUAL, { device: "hangs" });
  navigator.vendor = "Apple Computer, Inc.";
  allow();
  ask();
  await wait(3000);
  assert.ok(root.hasAttribute("data-unheard"));
  assert.equal(voicesToTry("en")[0].name, "device");
});

for (const [best, voices] of Object.entries(BEST_OF)) {
  test(`${best} is the best of ${voices.map(({ name }) => name).join(", ")}`, () => {
    device(voices);
    assert.equal(voicesToTry("en")[0].name, best);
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

test("a question takes no answer until its voice has started, but the bar still works", async () => {
  const { root, speech, pile, ask, tap } = device();
  tap("next");
  ask();
  assert.deepEqual([speech.holds(pile), speech.holds(root.appendChild(button("home"))), speech.busy], [true, false, true]);
  await wait();
  assert.deepEqual([speech.holds(pile), speech.busy], [false, false]);
});

test("a question that comes after some other words is held until about then", async () => {
  const { speech, pile, tap } = device(USUAL, { device: "never ends" });
  tap("next");
  speech.follow({ speech: "Well done, you. One. Which is it?", lang: "en", to_hear: "One." }, true);
  await wait(1550);
  assert.ok(speech.holds(pile));
  await wait(100);
  assert.ok(!speech.holds(pile));
});

for (const aloud of [true, false]) {
  test(`a question that was ${aloud ? "refused" : "shown in silence"} waits for a tap, which says it`, async () => {
    const { root, speech, pile, ask, tap, tried } = device();
    ask(aloud);
    await wait(60_000);
    assert.deepEqual([root.hasAttribute("data-unheard"), speech.holds(pile), speech.busy], [true, true, false]);
    tap("pile-7");
    assert.ok(speech.holds(pile));
    await wait();
    assert.deepEqual([tried(), speech.holds(pile)], [["device"], false]);
  });
}

for (const [fault, takes] of Object.entries({ "synthesis-failed": 0, ends: 0, hangs: 3000 })) {
  test(`after a voice's ${fault}, the next says the line, and the lines after it`, async () => {
    const { speech, pile, ask, tap, tried } = device(USUAL, { device: fault });
    tap("next");
    ask();
    await wait(takes);
    assert.deepEqual([tried(), speech.holds(pile)], [["device", "cloud"], false]);
    ask();
    assert.deepEqual([tried(), voiceLanguages()], [["cloud"], ["en", "es"]]);
  });
}

test("the best voice is tried again a minute after it has failed", async (t) => {
  const { ask, tap } = device(USUAL, { device: "hangs" });
  tap("next");
  ask();
  await wait(3000);
  const later = Date.now() + 60_000;
  assert.equal(voicesToTry("en")[0].name, "cloud");
  t.mock.method(Date, "now", () => later);
  assert.equal(voicesToTry("en")[0].name, "device");
});

test("a language whose voices all fail is lost, until one of them speaks", async () => {
  const faults = { device: "synthesis-failed", cloud: "network" };
  const { speech, pile, ask, tap, tried } = device(USUAL, faults);
  tap("next");
  ask();
  await wait();
  assert.deepEqual([tried(), voiceLanguages(), speech.holds(pile)], [["device", "cloud"], ["es"], true]);
  delete faults.cloud;
  for (const expected of [["es"], ["en", "es"]]) {
    speech.follow({ speech: "Next", lang: "en", to_hear: "" }, true);
    await wait();
    assert.deepEqual([voiceLanguages(), speech.holds(pile)], [expected, false]);
  }
  assert.deepEqual(tried(), ["device", "cloud"]);
});

for (const [isLocal, takes] of [[true, 6000], [false, 3000]]) {
  test(`forty ${isLocal ? "local" : "online"} voices that hang are given up in ${takes} ms`, async () => {
    const voices = Array.from({ length: 40 }, (_, n) => voice(`v${n}`, "en-US", `v${n}`, isLocal));
    const { ask, tap } = device(voices, Object.fromEntries(voices.map(({ name }) => [name, "hangs"])));
    tap("next");
    ask();
    await wait(takes - 1);
    assert.deepEqual(voiceLanguages(), ["en"]);
    await wait(1);
    assert.deepEqual(voiceLanguages(), []);
  });
}

test("a question that another widget cuts off before it starts is still to be heard", async () => {
  const { root, speech, pile, ask, tap } = device(USUAL, { device: "canceled" });
  tap("next");
  ask();
  await wait();
  assert.deepEqual([root.hasAttribute("data-unheard"), speech.holds(pile)], [true, true]);
  assert.equal(voicesToTry("en")[0].name, "device");
});

test("a browser that goes on refusing after taps loses its voices, so that the child can go on", async () => {
  const { ask, tap } = device(USUAL, { device: "not-allowed" });
  ask();
  for (const languages of [["en", "es"], ["es"]]) {
    await wait();
    tap("pile-7");
    await wait();
    assert.deepEqual(voiceLanguages(), languages);
  }
});

test("each piece of a remark has its own language's voice, and one with no voice is left out", () => {
  const { speech, said, allow } = device();
  allow();
  speechSynthesis.speak = ({ voice: { name }, text }) => said.push(`${name}: ${text}`);
  speech.remark([["Busca", "es"], ["March five", "en"], ["三月", "zh"]]);
  assert.deepEqual(said, ["cancel", "spanish: Busca", "device: March five"]);
});
