// The second tap of a double tap must not press whatever the first one brought under the finger.
import { instant } from "./pace.js";

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PIXELS = 16;

/** @type {{at: number, x: number, y: number, control: Element} | undefined} */
let last;

/** @param {MouseEvent} click */
function onClick(click) {
  const control = /** @type {Element} */ (click.target).closest("button, a, label");
  // A click with no `detail` came from the keyboard or a script, and has no place.
  if (!control || !click.detail) return;
  const tap = { at: performance.now(), x: click.clientX, y: click.clientY, control };
  const isSecond =
    last &&
    tap.at - last.at < DOUBLE_TAP_MS &&
    Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT_PIXELS;
  if (isSecond && control !== last?.control) {
    click.preventDefault();
    click.stopPropagation();
  } else last = tap;
}

export function ignoreDoubleTaps() {
  if (!instant) addEventListener("click", onClick, { capture: true });
}
