// The device's records. The kernel is told of every change, so it never assumes what is stored.
// A write that fails is kept and tried again, and the kernel is told that it is unsaved.

const STORAGE_PREFIX = "clockwidget.";
const TAB_PREFIX = "tab."; // These records are for this tab alone.
const WAITING_KEY = "clockwidget-waiting";
const MAX_RECORD_LENGTH = 4000;
const RETRY_EVERY = 3000; // Milliseconds.

/** Runs `use`, and says whether it worked. Storage may be blocked or full. */
function works(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

function storageFor(name) {
  return name.startsWith(TAB_PREFIX) ? sessionStorage : localStorage;
}

function recordsIn(storage) {
  return Object.keys(storage)
    .filter((key) => key.startsWith(STORAGE_PREFIX))
    .map((key) => [key.slice(STORAGE_PREFIX.length), storage.getItem(key)])
    .filter(([name, text]) => name.length + text.length <= MAX_RECORD_LENGTH);
}

function applyChanges(records, changes) {
  for (const [name, text] of changes) {
    if (text === null) records.delete(name);
    else records.set(name, text);
  }
}

export class DeviceRecords {
  /** `onNews` is called when there is something that the kernel hasn't heard. */
  constructor(onNews, signal) {
    this.onNews = onNews;
    this.waiting = new Map(); // Writes that have yet to work. Null removes a record.
    this.reported = new Map();
    this.reportedUnsaved = false;
    // The tab has a quota of its own, so this carries unsaved stars through a reload.
    works(() => (this.waiting = new Map(JSON.parse(sessionStorage.getItem(WAITING_KEY)))));
    const retry = setInterval(() => this.waiting.size && this.checkForNews(), RETRY_EVERY);
    signal.addEventListener("abort", () => clearInterval(retry));
    document.addEventListener("visibilitychange", () => this.checkForNews(), { signal });
    window.addEventListener("pagehide", () => this.save(), { signal });
  }

  get unsaved() {
    return [...this.waiting.keys()].some((name) => !name.startsWith(TAB_PREFIX));
  }

  /** For a message: every record, or else those that have changed since the last message. */
  report({ whole }) {
    this.save();
    if (whole) this.reported = new Map();
    const changes = this.unreported();
    applyChanges(this.reported, changes);
    this.reportedUnsaved = this.unsaved;
    return { stored: Object.fromEntries(changes), unsaved: this.unsaved };
  }

  write(changes) {
    const entries = Object.entries(changes);
    applyChanges(this.reported, entries);
    for (const [name, text] of entries) this.waiting.set(name, text);
    this.save();
    if (this.unsaved !== this.reportedUnsaved) this.onNews();
  }

  checkForNews() {
    this.save();
    if (document.hidden) return;
    if (this.unsaved !== this.reportedUnsaved || this.unreported().length) this.onNews();
  }

  unreported() {
    const records = new Map();
    works(() => applyChanges(records, recordsIn(localStorage)));
    works(() => applyChanges(records, recordsIn(sessionStorage)));
    applyChanges(records, this.waiting);
    return [...new Set([...records.keys(), ...this.reported.keys()])]
      .filter((name) => records.get(name) !== this.reported.get(name))
      .map((name) => [name, records.get(name) ?? null]);
  }

  save() {
    if (!this.waiting.size) return;
    // Removals make room, and stars are short, so the shortest go first.
    const shortestFirst = [...this.waiting].sort(([, a], [, b]) => (a ?? "").length - (b ?? "").length);
    for (const [name, text] of shortestFirst) {
      const key = STORAGE_PREFIX + name;
      const saved = works(() =>
        text === null ? storageFor(name).removeItem(key) : storageFor(name).setItem(key, text),
      );
      if (saved) this.waiting.delete(name);
    }
    works(() => {
      if (this.waiting.size) sessionStorage.setItem(WAITING_KEY, JSON.stringify([...this.waiting]));
      else sessionStorage.removeItem(WAITING_KEY);
    });
  }
}
