// Playing cards with pips and court figures, which cards.css shows once a card is large enough.
import { compactFace, faceUp, pip, rankText, svg } from "./small-cards.js";

export { cardBack, cardName, namedCard, smallCard } from "./small-cards.js";

/** @type {Record<string, number[][]>} The heights of the pips in the side columns and the middle. */
const LAYOUTS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[30, 57, 83, 110], [70]],
  T: [
    [30, 57, 83, 110],
    [43, 97],
  ],
};

/** @type {Record<string, [string, string]>} A court figure's hair, and what it wears on top. */
const COURTS = {
  J: ["M41 35h18l2 13H39z", "M38 37q0-10 13-9l13-6-4 8q3 3 2 7z"],
  Q: ["M42 34h16q6 10 5 21H37q-1-11 5-21z", "M41 36l-3-9 7 4q2-5 5-8 3 3 5 8l7-4-3 9z"],
  K: ["M40 35h20v12L50 60 40 47z", "M40 36l-2-13 7 6 5-8 5 8 7-6-2 13z"],
};
const GOLD = "#d9a92f";

/** @param {SVGElement[]} parts The top half, which is drawn again upside down. */
function bothWays(...parts) {
  const copies = parts.map((part) => part.cloneNode(true));
  return [...parts, svg("g", { transform: "rotate(180 50 70)" }, ...copies)];
}

/** @type {(rank: string, suit: string) => SVGElement[]} */
function middle(rank, suit) {
  if (rank === "A") return [pip(suit, 50, 70, 2.4)];
  if (rank in LAYOUTS) {
    const [sides, centre] = LAYOUTS[rank];
    const columns = [centre, sides, sides];
    return [50, 34, 66].flatMap((x, i) => columns[i].map((y) => pip(suit, x, y, 0.88, y > 70)));
  }
  const [hair, hat] = COURTS[rank];
  return [
    svg("rect", { x: 24, y: 17, width: 52, height: 106, rx: 4, fill: "#fbf1d5", stroke: GOLD }),
    ...bothWays(
      svg("path", { d: "M27 70q1-17 23-19 22 2 23 19z" }),
      svg("path", {
        d: "M37 54l13 13 13-13M27 70h46",
        fill: "none",
        stroke: GOLD,
        "stroke-width": 3,
      }),
      svg("path", { d: hair, fill: rank === "K" ? "#a9a59c" : "#7a4a22" }),
      svg("ellipse", { cx: 50, cy: 42, rx: 7, ry: 8.5, fill: "#f3cfa8" }),
      svg("path", { d: "M46 41h2m4 0h2m-6 5q2 1 4 0", fill: "none", stroke: "#40291a" }),
      svg("path", { d: hat, fill: rank === "J" ? "currentColor" : GOLD }),
    ),
  ];
}

/** @type {(rank: string, suit: string) => SVGElement[]} */
function bothFaces(rank, suit) {
  const corners = bothWays(rankText(rank, 13, 23, 21), pip(suit, 13, 35, 0.7));
  return [
    svg("g", { class: "compact" }, ...compactFace(rank, suit)),
    svg("g", { class: "full" }, ...corners, ...middle(rank, suit)),
  ];
}

/** @param {string} label Such as `JS` or `TH`. */
export const card = (label) => faceUp(label, "", bothFaces);
