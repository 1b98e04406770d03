// The self-test at each load, and what the page says of it.
import { selfTest } from "../protocol/selftest.js";
import { byId } from "./parts.js";

/** Gives the reason why no verdict can be given, or nothing. */
export async function testSelf() {
  const failing = (await selfTest()).filter(({ ok }) => !ok).map(({ name }) => name);
  // Without Ed25519 the rest still holds, and the module refuses each signed receipt itself.
  const wrong = failing.filter((name) => name !== "Ed25519");
  const signatures = failing.length
    ? "This browser cannot check Ed25519, so signed receipts get no verdict."
    : "Signed receipts can be checked.";
  byId("self-test").textContent = wrong.length
    ? "✕ The self-test failed."
    : `✓ SHA-256 self-test passed. ${signatures}`;
  if (!wrong.length) return "";
  return crypto.subtle
    ? `This browser gave a wrong answer for: ${wrong.join("; ")}.`
    : "Browsers offer SHA-256 only over HTTPS or from disk. Save this page and open the file.";
}
