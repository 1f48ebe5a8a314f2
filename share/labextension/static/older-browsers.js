// Adds the AbortSignal functions that older browsers lack: Safari has `any` only from 17.4.
// anywidget calls them before any widget's own code has loaded, and an extension is the one thing
// that JupyterLab, Notebook and Voilà all load early enough.

AbortSignal.any ??= (signals) => {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) controller.abort(signal.reason);
    signal.addEventListener("abort", () => controller.abort(signal.reason), { once: true });
  }
  return controller.signal;
};

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

AbortSignal.prototype.throwIfAborted ??= function () {
  if (this.aborted) throw this.reason;
};

// Jupyter expects an extension to announce itself like this, even one with no plugins.
(window._JUPYTERLAB ??= {}).clockwidget = { init() {} };
