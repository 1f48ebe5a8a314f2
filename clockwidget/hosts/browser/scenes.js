// The kernel's latest scene, and those that it has sent ahead as the answers to likely taps.
// A scene here is whole: its details, and a table of all its elements. None is ever altered.

const NO_SCENE = { elements: {} };
const AT_REST = { motions: [], sounds: [], announce: false, remark: [], download: null };

export class Scenes {
  constructor(agreed, { number, ahead = {}, echoes = {} } = {}) {
    this.agreed = agreed; // The kernel's own scene. The page may be showing one that is ahead of it.
    this.number = number;
    this.ahead = new Map(Object.entries(ahead).map(([target, news]) => [target, withNews(agreed, news)]));
    this.echoes = new Map(Object.entries(echoes));
  }

  /** The kernel's scene, to go back to without playing it again. */
  get agreedAtRest() {
    return { ...this.agreed, ...AT_REST };
  }

  /** Whether a message brings a scene that is whole, or that builds on the agreed one. */
  follows({ type, base }) {
    return type === "scene" && (base === null || base === this.number);
  }

  /** The scenes once a message has come. One that was foreseen stays the very same object. */
  after(message) {
    const base = message.base === null ? NO_SCENE : this.agreed;
    const agreed = message.foreseen ? this.ahead.get(message.foreseen) : withNews(base, message);
    return new Scenes(agreed, message);
  }

  /** The scene that was sent ahead for a message. Only a plain tap can have one. */
  answerTo({ type, target, ...more }) {
    return type === "gesture" && !Object.keys(more).length ? this.ahead.get(target) : undefined;
  }

  /** The agreed scene's elements as a key changes them, if it has an echo. */
  echoOf({ target }) {
    const changed = this.echoes.get(target);
    return changed && withNews(this.agreed, { changed }).elements;
  }
}

function withNews(scene, { changed, details }) {
  const elements = {};
  const add = (key) => {
    const [old, change] = [scene.elements[key], changed[key]];
    // A change with no tag has just some attributes to change.
    const isPartial = change && !change.tag;
    elements[key] = isPartial ? { ...old, attrs: { ...old.attrs, ...change.attrs } } : (change ?? old);
    elements[key].children?.forEach(add);
  };
  add("root");
  return { ...scene, ...details, elements };
}
