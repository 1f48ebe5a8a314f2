// The clock that fills as the page loads, and the picture and button that take its place if it can't.
// It is written into the page in the oldest syntax, so that any browser can say that it is too old.

var loading = (function () {
  var UNPLAYED_KEY = "clockwidget-unplayed"; // So that a second try isn't taken for a child's reload.
  var cover = document.getElementById("loading");
  var site = JSON.parse(document.getElementById("site").textContent);
  var asked = (/[?&]lang=([a-z]+)/i.exec(location.search) || [])[1] || "";
  var lang = site.words[asked.toLowerCase()] ? asked.toLowerCase() : "en";
  var words = site.words[lang];
  var rim = cover.querySelector("[role=progressbar]");
  var button = cover.querySelector("button");

  function noteUnplayed(isUnplayed) {
    try {
      if (isUnplayed) sessionStorage.setItem(UNPLAYED_KEY, "yes");
      else sessionStorage.removeItem(UNPLAYED_KEY);
    } catch (blocked) {
      // A second try then counts as a reload.
    }
  }

  function show(share) {
    if (cover.hasAttribute("data-failed")) return;
    if (!cover.parentNode) document.body.appendChild(cover);
    rim.setAttribute("aria-valuenow", Math.round(share * 100));
    rim.style.setProperty("--share", share);
  }

  function finish() {
    if (cover.hasAttribute("data-failed") || !cover.parentNode) return;
    document.body.removeChild(cover);
    noteUnplayed(false);
  }

  /** The first failure is the one that explains the rest. */
  function fail(kind) {
    if (cover.hasAttribute("data-failed")) return;
    document.body.appendChild(cover);
    document.querySelector("main").setAttribute("inert", "");
    cover.setAttribute("data-failed", kind);
    cover.querySelector("p").textContent = words[kind];
    button.focus();
  }

  /** A reload with no network would end on the browser's own error page, where nothing can help. */
  function tryAgain() {
    var probe = new XMLHttpRequest();
    probe.open("GET", location.pathname);
    probe.setRequestHeader("Cache-Control", "no-cache");
    probe.onload = function () {
      location.reload();
    };
    probe.onloadend = function () {
      button.removeAttribute("data-trying");
    };
    button.setAttribute("data-trying", "");
    probe.send();
  }

  cover.lang = lang;
  rim.setAttribute("aria-label", words.loading);
  button.setAttribute("aria-label", words.again);
  button.onclick = tryAgain;
  addEventListener("online", function () {
    if (cover.getAttribute("data-failed") === "download") tryAgain();
  });
  var canRun = Boolean(window.WebAssembly && window.DecompressionStream && window.Worker);
  if (!canRun) fail("old");
  else if ((performance.getEntriesByType("navigation")[0] || {}).type !== "reload") noteUnplayed(true);
  return { site: site, canRun: canRun, show: show, finish: finish, fail: fail };
})();

/* exported loading */
