// The page's address, which names a room or else stands for the start screen.

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name);

/**
 * The address of a room, or of the start screen, at the present pace.
 * @param {string} [code]
 */
export function address(code) {
  const next = new URLSearchParams(code ? { room: code } : {});
  const pace = parameter("pace");
  if (pace !== null) next.set("pace", pace);
  return `${location.pathname}?${next}`.replace(/\?$/, "");
}

/** @param {string} code Gives the room the address, with the start screen one step back. */
export function addressRoom(code) {
  if (history.state?.room) return history.replaceState({ room: code }, "", address(code));
  history.replaceState(null, "", address());
  history.pushState({ room: code }, "", address(code));
}

/** @param {string} typed A code, in any case and spacing, or a whole link. */
export function codeIn(typed) {
  const code = (/room=(\w+)/.exec(typed)?.[1] ?? typed).normalize("NFKC").replace(/[\s-]/g, "");
  if (!/^[a-z]{4,24}$/i.test(code)) throw new Error("A room's code is four letters.");
  return code.toUpperCase();
}
