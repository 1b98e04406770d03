// Comparing the cards that a bet states with those that a scheme deals.

import { BetError, cardCount, handsOf, statementsOf, UNSEEN } from "./bets.js";
import { inAnyOrder, inPlace } from "./chance.js";
import { sourceOf } from "./deals.js";
import { finding, isFailure } from "./findings.js";

/**
 * @import { Bet, Cards, Hands, Role, Scheme } from "./bets.js"
 * @import { Finding } from "./findings.js"
 * @typedef {object} Comparison
 * @property {Cards} cards As the scheme deals them, as far as the bet goes.
 * @property {Record<string, Cards>} hands Those that the bet states, as the scheme deals them.
 * @property {Record<string, Cards>} stated The record's own cards, lined up with those.
 * @property {Finding[]} findings With none, every stated card is right.
 * @property {number} chance That made-up cards would fit as these do, if they do.
 */

const LONGEST_HAND = 21;

/** @type {(fields: Partial<Comparison>) => Comparison} */
export const comparison = (fields) => ({
  cards: [],
  hands: {},
  stated: {},
  findings: [],
  chance: 1,
  ...fields,
});

/** @type {(scheme: Scheme) => boolean} */
export const hasDealer = ({ game }) => game === "blackjack" || game === "baccarat";

/** @type {(role: string, scheme: Scheme | null) => string} */
function handName(role, scheme) {
  if (role === "drawn" || role === "unnamed") return "cards";
  return role === "dealer" && scheme?.game === "baccarat" ? "banker" : role;
}

/**
 * The cards to show of a bet that no scheme dealt.
 * @type {(bet: Bet) => Record<string, Cards>}
 */
export function asStated(bet) {
  const named = statementsOf(bet).flatMap((hands) => Object.entries(hands));
  const given = named.filter(([role, cards]) => role !== "heldPlaces" && cards.length);
  return Object.fromEntries(
    given.map(([role, cards]) => [handName(role, bet.scheme), cards.map(String)]),
  );
}

/** @type {(due: Cards, stated: Cards) => boolean} */
const agree = (due, stated) => due.every((card, i) => [card, UNSEEN].includes(stated[i]));

/** @type {(stated: Cards) => number} */
const seenCount = (stated) => stated.filter((card) => card !== UNSEEN).length;

/** @type {(stated: Cards, cards: Cards) => boolean} */
export function areAmong(stated, cards) {
  /** @type {(list: Cards, card: string) => number} */
  const copies = (list, card) => list.filter((each) => each === card).length;
  return stated.every((card) => card === UNSEEN || copies(stated, card) <= copies(cards, card));
}

/** @type {(name: string, due: Cards, stated: Cards) => Finding} */
const mismatch = (name, due, stated) =>
  finding("cards_mismatch", { name, due: due.join(" "), stated: stated.join(" ") });

/**
 * Each hand's places in the draw. Without the player's hand, later cards have no known place.
 * @type {(hands: Hands, scheme: Scheme) => {role: string, stated: Cards, places: number[]}[]}
 */
export function seats(hands, { seating }) {
  const player = { role: "player", stated: hands.player, places: [...seating.player] };
  const split = { role: "split", stated: hands.split, places: [seating.player[1], 5] };
  const dealer = { role: "dealer", stated: hands.dealer, places: [...seating.dealer] };
  if (hands.split.length) player.places[1] = 4;
  let next = hands.split.length ? 6 : 4;
  const players = seating.split_draws_first ? [split, player] : [player, split];
  for (const seat of [...players, dealer]) {
    while (hands.player.length && seat.places.length < seat.stated.length) seat.places.push(next++);
    seat.places = seat.places.slice(0, seat.stated.length);
  }
  return [player, split, dealer].filter(({ stated }) => stated.length);
}

/** @type {(stated: Cards, scheme: Scheme, deal: Cards, name?: string) => Comparison} */
function inDrawOrder(stated, scheme, deal, name = "cards") {
  const due = deal.slice(0, stated.length);
  const found = comparison({ cards: due, stated: { [name]: stated } });
  if (agree(due, stated)) return { ...found, chance: inPlace(seenCount(stated)) };
  const isReseated = hasDealer(scheme) && !scheme.seating.established && areAmong(stated, due);
  if (!isReseated) return { ...found, findings: [mismatch("cards", due, stated)] };
  const chance = inAnyOrder(seenCount(stated), due.length);
  return { ...found, findings: [finding("seating_unknown")], chance };
}

/** @type {(hands: Hands, scheme: Scheme, deal: Cards) => Comparison} */
function atATable(hands, scheme, deal) {
  const found = comparison({});
  for (const { role, stated, places } of seats(hands, scheme)) {
    const name = handName(role, scheme);
    const due = places.map((place) => deal[place]);
    found.hands[name] = due;
    found.stated[name] = stated;
    found.chance *= inPlace(seenCount(stated.slice(0, due.length)));
    found.cards = deal.slice(0, Math.max(found.cards.length - 1, ...places) + 1);
    if (!agree(due, stated)) found.findings.push(mismatch(`${name} cards`, due, stated));
    else if (due.length < stated.length) found.findings.push(finding("no_players_hand"));
  }
  if (!found.findings.some(isFailure) || scheme.seating.established) return found;
  const every = [...hands.player, ...hands.split, ...hands.dealer];
  let unstated = Math.max(0, 2 - hands.dealer.length);
  if (!hands.player.length) unstated += scheme.game === "blackjack" ? LONGEST_HAND : 3;
  const cards = deal.slice(0, every.length + unstated);
  if (!areAmong(every, cards)) return found;
  const chance = inAnyOrder(seenCount(every), cards.length);
  return { ...found, cards, hands: {}, findings: [finding("seating_unknown")], chance };
}

/**
 * Video poker. The order within the held cards or the final hand changes nothing.
 * @type {(hands: Hands, deal: Cards) => Comparison}
 */
function heldAndFinal({ held: named, heldPlaces, final }, deal) {
  const dealt = deal.slice(0, 5);
  const found = comparison({ cards: dealt, hands: { dealt } });
  if (!areAmong(named, dealt)) {
    const wrong = mismatch("held cards", ["some of", ...dealt], named);
    return { ...found, stated: { held: named }, findings: [wrong] };
  }
  const kept = heldPlaces?.map((place) => dealt[place]) ?? (named.length ? named : final);
  const held = dealt.filter((card) => kept.includes(card));
  found.hands.held = held;
  if (heldPlaces || named.length) found.stated.held = held;
  if (!final.length) return { ...found, chance: inAnyOrder(named.length, 5) };
  const waysToHold = 2 ** 5;
  found.chance = waysToHold * inAnyOrder(5, 5);
  let next = 5;
  const due = dealt.map((card) => (held.includes(card) ? card : deal[next++]));
  const wrong = final.filter((card, i) => !due.includes(card) || final.indexOf(card) < i);
  if (wrong.length) found.findings.push(mismatch("final cards", due, final));
  found.cards = deal.slice(0, next);
  found.hands.final = due;
  found.stated.final = due.flatMap((card) => (final.includes(card) ? card : wrong.splice(0, 1)));
  return found;
}

/**
 * Why no bet of the scheme's game could be stated in this way.
 * @type {(hands: Hands, scheme: Scheme) => {why: string, field?: string} | undefined}
 */
function impossible(hands, scheme) {
  const { game, most } = scheme;
  const longest = game === "baccarat" ? 3 : game === "blackjack" ? LONGEST_HAND : most;
  const limits = {
    player: longest,
    split: game === "blackjack" ? longest : 0,
    dealer: hasDealer(scheme) ? longest : 0,
    held: game === "videopoker" ? most : 0,
  };
  for (const [field, limit] of Object.entries(limits)) {
    if (hands[/** @type {Role} */ (field)].length <= limit) continue;
    return { why: `has ${limit ? `at most ${limit}` : "no"} ${field} cards`, field };
  }
  if (game === "videopoker" && ![0, 5].includes(hands.final.length)) {
    return { why: "has a final hand of 5 cards", field: "final" };
  }
  if (cardCount(hands) > most) return { why: `draws at most ${most} cards` };
}

/**
 * Each hand, or pair of hands, that a plain list of cards could be.
 * @type {(cards: Cards, scheme: Scheme) => Hands[]}
 */
export function readings(cards, scheme) {
  if (cards.length < 2) return [];
  if (scheme.game === "hilo") {
    return scheme.undrawn_start_card ? [handsOf({ drawn: cards.slice(1) })] : [];
  }
  const options = [handsOf(hasDealer(scheme) ? { player: cards } : { final: cards })];
  for (let at = 2; at < cards.length; at++) {
    options.push(handsOf({ player: cards.slice(0, at), dealer: cards.slice(at) }));
  }
  return options.filter((hands) => !impossible(hands, scheme));
}

/** @type {(cards: Cards, scheme: Scheme, deal: Cards) => Comparison} */
function bestReading(cards, scheme, deal) {
  const asHands = readings(cards, scheme).flatMap((hands) => partsOf(hands, scheme, deal));
  const tried = [inDrawOrder(cards, scheme, deal), ...asHands];
  const possible = tried.filter(({ findings }) => !findings.some(isFailure));
  const best = possible.sort((a, b) => a.findings.length - b.findings.length)[0] ?? tried[0];
  return { ...best, chance: Math.min(1, best.chance * tried.length) };
}

/** @type {(hands: Hands, scheme: Scheme, deal: Cards) => Comparison[]} */
function partsOf(hands, scheme, deal) {
  const { drawn, dealt, player, split, dealer, held, final } = hands;
  const parts = [];
  // A name that means nothing exact in this game is read in whichever way fits.
  const inexact = [hands.unnamed];
  if (scheme.game === "videopoker") {
    inexact.push(player);
    if (final.length || held.length || hands.heldPlaces) parts.push(heldAndFinal(hands, deal));
    else if (dealt.length) parts.push(comparison({ hands: { dealt: deal.slice(0, 5) } }));
    if (dealt.length) {
      parts.push(inDrawOrder(dealt, scheme, deal, dealt.length > 5 ? "cards" : "dealt"));
    }
  } else if (scheme.game === "hilo") {
    inexact.push(dealt, player, final);
  } else {
    inexact.push(dealt, final);
    if (player.length || split.length || dealer.length) parts.push(atATable(hands, scheme, deal));
  }
  if (drawn.length) parts.push(inDrawOrder(drawn, scheme, deal));
  for (const cards of inexact) if (cards.length) parts.push(bestReading(cards, scheme, deal));
  return parts;
}

/**
 * The fullest of the parts. Where they state one card twice, a wrong card is the one to show.
 * @type {(parts: Comparison[]) => Comparison}
 */
function combined(parts) {
  const whole = comparison({});
  /** @type {(part: Comparison) => number} */
  const size = ({ hands }) => Object.values(hands).flat().length;
  for (const part of parts) {
    if (part.cards.length > whole.cards.length) whole.cards = part.cards;
    if (size(part) > size(whole)) whole.hands = part.hands;
    // The parts may state the same cards again, so their chances are not multiplied.
    whole.chance = Math.min(whole.chance, part.chance);
  }
  for (const part of parts) {
    for (const [name, cards] of Object.entries(part.stated)) {
      const due = part.hands[name] ?? part.cards;
      // A hand as it was before a split does not line up with the hand that is shown.
      if (whole.hands[name] && !agree(due, whole.hands[name])) continue;
      const stated = (whole.stated[name] ??= []);
      cards.forEach((card, i) => {
        if ((stated[i] ?? UNSEEN) === UNSEEN || ![due[i], UNSEEN].includes(card)) stated[i] = card;
      });
    }
  }
  const byMessage = new Map(parts.flatMap((part) => part.findings).map((f) => [f.message, f]));
  const findings = [...byMessage.values()];
  whole.findings = [...findings.filter(isFailure), ...findings.filter((each) => !isFailure(each))];
  return whole;
}

/** @type {(bet: Bet, scheme: Scheme) => Comparison} */
export function compare(bet, scheme) {
  const source = sourceOf(bet, scheme.key_as);
  const statements = statementsOf(bet);
  let needed = scheme.shown;
  for (const hands of statements) {
    const fault = impossible(hands, scheme);
    if (fault) throw new BetError(`${scheme.name} ${fault.why}`, fault.field);
    // The deal must reach past any hand that was left out.
    needed = Math.max(needed, cardCount(hands) + LONGEST_HAND + 2);
  }
  const deal = scheme.deal(source, Math.min(needed, scheme.most));
  if (!statements.length) return comparison({ cards: deal });
  return combined(statements.flatMap((hands) => partsOf(hands, scheme, deal)));
}
