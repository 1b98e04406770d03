// Lets the served table open with its server off.

export function installServiceWorker() {
  // The game in one file has no manifest, and a browser offers no workers over plain HTTP.
  if (!document.querySelector("link[rel=manifest]") || !navigator.serviceWorker) return;
  // The table works without the worker, and the next visit tries again.
  navigator.serviceWorker.register("/euchre/service-worker.js", { scope: "/" }).catch(() => {});
}
