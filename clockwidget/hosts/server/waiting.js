// The page for a full class. It asks for a seat until there is one, even through a server's restart.

const ASK_EVERY = 2000; // Milliseconds.

function waitForSeat(seatUrl) {
  setInterval(async () => {
    try {
      const reply = await fetch(seatUrl, { cache: "no-store" });
      if ((await reply.text()) === "free" || reply.status === 403) location.reload();
    } catch {
      // The server or the Wi-Fi is down. It may be back by the next poll.
    }
  }, ASK_EVERY);
  // The Voilà template's loading.js explains this key.
  if (performance.getEntriesByType("navigation")[0]?.type !== "reload") {
    sessionStorage.setItem("clockwidget-unplayed", "yes");
  }
}

/* exported waitForSeat */
