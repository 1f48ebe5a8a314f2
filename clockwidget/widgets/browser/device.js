// What only the device has: its clock, the page's link and downloads.

// These belong to the server. A token must never reach the kernel from here.
const SERVER_OPTIONS = ["token", "_xsrf", "redirects", "theme", "template", "teacher"];

export function underVoila() {
  return "voila" in document.body.dataset;
}

export function pageConfig() {
  return JSON.parse(document.getElementById("jupyter-config-data").textContent);
}

export function deviceTime() {
  const now = new Date();
  return now.getHours() * 60 + now.getMinutes();
}

/** Days since 1970, by the device's own date. */
export function deviceDay() {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000);
}

/** The options come from the page, not from the server, so that a kernel can be warmed ahead. */
export function linkOptions() {
  if (!underVoila()) return {};
  const options = new URLSearchParams(location.search);
  for (const name of SERVER_OPTIONS) options.delete(name);
  return { query: options.toString().slice(0, 4000), reloaded: wasReloaded() };
}

/** A page that reloaded itself before it could be played is still on its first visit. */
function wasReloaded() {
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  try {
    return reloaded && !sessionStorage.getItem("clockwidget-unplayed");
  } catch {
    return reloaded; // Storage is blocked.
  }
}

export function download(name, type, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
