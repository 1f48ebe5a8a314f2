// Stops the page's kernel when the page closes, and reloads to get a new one if its seat is lost.

const ASK_EVERY = 4000; // Milliseconds.

function kernelId() {
  const config = document.getElementById("jupyter-config-data");
  return config ? JSON.parse(config.textContent).kernelId : "";
}

function stopKernelOnLeaving(baseUrl) {
  // Without this cookie the request to stop the kernel is refused, and the kernel leaks.
  const xsrf = () => document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
  if (!xsrf()) {
    const random = crypto.getRandomValues(new Uint32Array(4));
    const token = Array.from(random, (n) => n.toString(16).padStart(8, "0")).join("");
    document.cookie = `_xsrf=${token}; path=${baseUrl}; SameSite=Lax`;
  }
  // Voilà stops the kernel at "beforeunload", but only once it has loaded, and an iPad never sends that.
  let askedByVoila = false;
  addEventListener("beforeunload", () => (askedByVoila = !document.getElementById("loading")));
  addEventListener("pagehide", () => {
    if (askedByVoila || !kernelId()) return;
    const body = new URLSearchParams({ _xsrf: xsrf() });
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId()}`, body);
  });
  // The Back button can bring a page out of the browser's cache, with its kernel gone.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** Polls for the page's seat. It is only for our own server, since polling would keep Binder alive for ever. */
function keepSeat(seatUrl) {
  let leaving = false;
  const ask = async () => {
    try {
      const reply = await fetch(`${seatUrl}&kernel=${kernelId()}`, { cache: "no-store" });
      // Don't reload while a teacher is typing, or has a list that the tab couldn't save.
      const typing = () => document.querySelector(".clockwidget :is(textarea:focus, [data-unkept])");
      if ((await reply.text()) === "free" && !leaving && !typing()) location.reload();
    } catch {
      // The server or the Wi-Fi is down. It may be back by the next poll.
    }
  };
  const askIfShown = () => document.hidden || ask();
  addEventListener("beforeunload", () => (leaving = true));
  document.addEventListener("visibilitychange", askIfShown);
  setInterval(askIfShown, ASK_EVERY);
  ask();
}

/* exported stopKernelOnLeaving, keepSeat */
