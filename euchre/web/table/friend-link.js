// The room's link for friends, as text and as a QR code.
import encodeQR from "qr";
import { networkUrls } from "../client/index.js";
import { byId, control, copy, on } from "./page.js";

/** On a friend's phone, each of these would mean the phone itself. */
const THIS_MACHINE = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** @type {(origin: string, code: string) => void} */
function showLink(origin, code) {
  const link = `${origin}/?room=${code}`;
  const isForFriends = !THIS_MACHINE.test(new URL(origin).hostname);
  control("link").value = link;
  // The standard asks for a blank border of four squares.
  byId("qr").setAttribute("src", encodeQR(link, "data-url", { border: 4 }));
  byId("qr").hidden = !isForFriends;
}

/**
 * The link has the page's own address. If that is localhost, the server is asked for another.
 * @type {(code: string, signal: AbortSignal) => Promise<void>}
 */
export async function showFriendLink(code, signal) {
  byId("networks").hidden = byId("link-note").hidden = true;
  showLink(location.origin, code);
  on("share", () => copy("share", control("link").value), { signal });
  if (!THIS_MACHINE.test(location.hostname)) return;

  const urls = await networkUrls(signal);
  if (signal.aborted) return;
  byId("link-note").hidden = urls.length > 0;
  byId("networks").hidden = urls.length < 2;
  byId("network").replaceChildren(...urls.map((url) => new Option(new URL(url).hostname, url)));
  on("network", () => showLink(control("network").value, code), { type: "change", signal });
  showLink(urls[0] ?? location.origin, code);
}
