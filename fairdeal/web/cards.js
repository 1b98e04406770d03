// Playing cards as SVG on a 100 by 140 grid. cards.css sizes and colours them.
import { el, visible } from "./dom.js";

/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** @type {Record<string, string>} Each is 20 across, around the origin. */
const PIPS = {
  S: "M0-10C3-5 9-2 9 3c0 4-6 5-8 1 0 3 1 5 3 6h-8c2-1 3-3 3-6-2 4-8 3-8-1 0-5 6-8 9-13z",
  H: "M0 10C-3 5-9.5 1-9.5-4.5c0-6 8-7 9.5-.5 1.5-6.5 9.5-5.5 9.5.5C9.5 1 3 5 0 10z",
  D: "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
  C: "M2.5-1.6a4.5 4.5 0 1 1-1.6 5Q1 8 4 10h-8Q-1 8-.9 3.4a4.5 4.5 0 1 1-1.6-5 4.6 4.6 0 1 1 5 0z",
};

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

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

/** @type {(suit: string, x: number, y: number, scale: number, down?: boolean) => SVGElement} */
const pip = (suit, x, y, scale, down = false) =>
  svg("path", { d: PIPS[suit], transform: `translate(${x} ${y}) scale(${down ? -scale : scale})` });

/** @type {(rank: string, x: number, y: number, size: number) => SVGElement} */
const index = (rank, x, y, size) =>
  svg("text", { x, y, "font-size": size, "text-anchor": "middle" }, rank === "T" ? "10" : rank);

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

/** @param {string} label */
const hasFace = (label) => /^[2-9TJQKA][SHDC]$/.test(label);

/**
 * "jack of spades" for `JS`. Any other label is its own name.
 * @param {string} label
 */
export function cardName(label) {
  return hasFace(label) ? `${RANKS[label[0]] ?? label[0]} of ${SUITS[label[1]]}` : visible(label);
}

/** @type {(kind: string, name: string, content?: Node | string) => HTMLElement} */
function picture(kind, name, content) {
  const node = el("span", `card ${kind}`, content);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", name);
  return node;
}

/**
 * A card that shows only its label, for decks of an operator's own.
 * @param {string} label
 */
export function namedCard(label) {
  const shown = visible(label.length > 128 ? `${label.slice(0, 128)}…` : label);
  return picture("named", shown, shown);
}

export function cardBack() {
  return picture("back", "a card face down");
}

/** @type {(rank: string, suit: string, small: boolean) => SVGElement} */
function drawFace(rank, suit, small) {
  const face = svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" });
  const compact = [index(rank, rank === "T" ? 37 : 30, 53, 56), pip(suit, 60, 98, 2.9)];
  if (small) face.append(...compact);
  else {
    const corners = bothWays(index(rank, 13, 23, 21), pip(suit, 13, 35, 0.7));
    const full = svg("g", { class: "full" }, ...corners, ...middle(rank, suit));
    face.append(svg("g", { class: "compact" }, ...compact), full);
  }
  return face;
}

/** @type {Map<string, SVGElement>} */
const faces = new Map();

/** @type {(label: string, small: boolean) => HTMLElement} */
function faceUp(label, small) {
  if (!hasFace(label)) return namedCard(label);
  const [rank, suit] = label;
  const face = faces.get(label + small) ?? drawFace(rank, suit, small);
  faces.set(label + small, face);
  const colour = "HD".includes(suit) ? "red" : "black";
  return picture(`${colour} ${small ? "small" : ""}`, cardName(label), face.cloneNode(true));
}

/** @param {string} label Such as `JS` or `TH`. */
export const card = (label) => faceUp(label, false);

/** @param {string} label Drawn with no full face, which is much quicker where there are hundreds. */
export const smallCard = (label) => faceUp(label, true);
