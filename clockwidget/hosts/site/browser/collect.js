// Stores the results in a Collect code's link, for the desk to take into its book. It starts no Python.

const { version, record, words } = JSON.parse(document.getElementById("collect-data").textContent);
const CHILD = /^X[0-9A-Z]{11,78}(\.\*?[0-9A-Z]{9,79}){0,90}$/; // A progress code, and then some others.
const MOST_CHILDREN = 40;
const LONGEST_CLASS_NAME = 40;

function show(outcome, wording, values = {}) {
  const page = document.getElementById("collect");
  page.dataset.outcome = outcome;
  page.querySelector("h1").textContent = values.name ?? "";
  page.querySelector("p").textContent = wording[outcome].replace("{count}", values.count);
  for (const link of page.querySelectorAll("a")) link.textContent = wording[link.id];
}

/** A child's record is named after what it holds, so a second scan changes nothing. */
function store(className, children) {
  for (const codes of children) {
    const [progress, ...results] = codes.split(".");
    localStorage.setItem(`${record}.${progress}.${results.length}`, JSON.stringify({ class: className, codes }));
  }
}

function collect() {
  const link = new URLSearchParams(location.hash.slice(1));
  const lang = Object.hasOwn(words, link.get("lang")) ? link.get("lang") : "en";
  const className = link.get("class") ?? "";
  const children = (link.get("codes") ?? "").split("-");
  document.documentElement.lang = lang;
  const fits = children.length <= MOST_CHILDREN && [...className].length <= LONGEST_CLASS_NAME;
  if (link.get("v") !== version || !fits || !children.every((codes) => CHILD.test(codes))) {
    return show("unreadable", words[lang]);
  }
  try {
    store(className, children);
  } catch {
    return show("unsaved", words[lang]);
  }
  const options = new URLSearchParams({ class: className || "on", lang });
  document.getElementById("book").search = `${options}&book=on`;
  document.getElementById("bring").search = `${options}&device=on`;
  show("kept", words[lang], { name: className, count: children.length });
}

collect();
addEventListener("hashchange", collect);
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
