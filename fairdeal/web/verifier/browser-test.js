// The self-test at each load, and what the page says of it.
import { selfTest } from "../protocol/selftest.js";
import { byId } from "./parts.js";

/** Gives the reason why no verdict can be given, or nothing. */
export async function testSelf() {
  const failing = (await selfTest()).filter(({ ok }) => !ok).map(({ name }) => name);
  byId("self-test").textContent = failing.length
    ? "✕ The self-test failed."
    : "✓ The self-test passed: this browser gives the known answers for hashes and signatures.";
  return failing.length ? `This browser gave a wrong answer for: ${failing.join("; ")}.` : "";
}
