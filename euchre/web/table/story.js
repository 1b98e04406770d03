// The hand so far, in the table's own sentences.
import { el } from "../../../fairdeal/web/dom.js";
import { byId, write } from "./page.js";

/** @param {import("../client/index.js").Frame} frame */
export function tell(frame) {
  const story = byId("story");
  if (frame.step === 0) story.replaceChildren();
  const lines = frame.news.map((line, i) => (frame.stand_in && !i ? `${line} (Stand-in)` : line));
  story.append(...lines.map((line) => el("li", "", line)));
  write("story-title", `Hand ${frame.hand}`);
  byId("history").hidden = false;
  requestAnimationFrame(() => story.scrollTo(0, story.scrollHeight));
}
