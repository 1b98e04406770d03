// Runs one job over a JSON list of inputs on standard input, and prints the list of results.

import { json } from "node:stream/consumers";
import { BOTS, botMove, diceFor } from "../../euchre/web/bots/index.js";
import { checkers } from "../../euchre/web/checker.js";
import { EuchreHand } from "../../euchre/web/rules.js";
import {
  LockedDeck,
  cardProofHolds,
  slotsByPosition,
} from "../../fairdeal/web/protocol/locked-deck.js";
import { dealOut, playerSeedOf } from "../../fairdeal/web/protocol/shuffle.js";
import { Tree, handSeeds, proofHolds } from "../../fairdeal/web/protocol/tree.js";
import {
  PrivatePlayer,
  Sitting,
  derive,
  gameId,
  verify,
} from "../../fairdeal/web/protocol/index.js";

const jobs = {
  verify: ({ receipts, tickets, options: { shuffle_only, ...options } = {} }) =>
    verify(receipts, tickets, { ...options, shuffleOnly: shuffle_only, checkers }),

  // The name of the error that each call meets, if any, and the ticket's cards after it.
  async player({ saved, calls, reload }) {
    let player = PrivatePlayer.restore(saved);
    const outcomes = [];
    for (const [method, ...args] of calls) {
      const error = await player[method](...args).then(
        () => null,
        ({ name }) => name,
      );
      outcomes.push([error, player.cards]);
      if (reload) player = PrivatePlayer.restore(JSON.stringify(player));
    }
    return { outcomes, saved: player };
  },

  // The error and the state after each of the calls that sitting_cases.py describes.
  async sitting({ saved, calls, now }) {
    Date.now = () => now * 1000 + 500;
    let sitting = Sitting.restore(saved);
    const call = async (name, ...args) => {
      if (name === "restore") sitting = Sitting.restore(args[0]);
      else if (name === "player") await sitting.player({ seed: args[0], seat: args[1] });
      else await (name in sitting ? sitting : sitting.current)[name](...args);
    };
    const steps = [];
    for (const one of calls) {
      const error = await call(...one).then(
        () => null,
        ({ name }) => name,
      );
      const { after, dropped, needsRedeal } = sitting;
      steps.push({ error, saved: sitting.toJSON(), after, dropped, needsRedeal });
    }
    return steps;
  },

  gameId: ({ offer }) => gameId(offer),

  async shuffle({ master, offer, player_seeds, n }) {
    const player_seed = playerSeedOf(offer, player_seeds);
    const hand_seed = handSeeds(master, n)[n - 1];
    const working = await derive(offer, { n, seed: hand_seed }, player_seed);
    return { player_seed, hand_seed, ...working, ...dealOut(offer, n, working.deck) };
  },

  tree({ master, capacity, leaves }) {
    const seed_root = new Tree(handSeeds(master, capacity)).root;
    const held = leaves.map((leaf) => proofHolds({ capacity, seed_root }, leaf, leaf.proof));
    return { root: seed_root, held };
  },

  lock({ master, size, opened }) {
    const { commitment } = new LockedDeck(master, size);
    const held = opened.map((proof) => cardProofHolds(commitment, size, proof.slot, proof));
    return { commitment, held };
  },

  async slots({ offer, player_seeds, deck }) {
    const playerSeed = playerSeedOf(offer, player_seeds);
    return slotsByPosition(await gameId(offer), playerSeed, deck.length);
  },

  euchre({ dealer, hands, upcard, steps }) {
    const hand = new EuchreHand(dealer, hands, upcard);
    const turns = steps.map(({ action }) => {
      const turn = [hand.turn, hand.legalActions().sort()];
      hand.apply(action);
      return turn;
    });
    return { turns, points: hand.points };
  },

  // One hand with a bot in all four seats, in the form of `moves` in vectors/bots.
  bot({ bot, hand_seed, player_seed, n, dealer, dealt, turned, score, passes }) {
    const hand = new EuchreHand(dealer, dealt, turned);
    for (let index = 0; index < passes; index++) hand.apply("pass");
    const moves = [];
    while (!hand.points) {
      const roll = diceFor({ n, seed: hand_seed }, player_seed, passes + moves.length);
      const rolls = [];
      const { action } = botMove(BOTS.get(bot), hand.view(score), (m) => {
        const result = roll(m);
        rolls.push([m, result]);
        return result;
      });
      moves.push({ seat: hand.turn, rolls, action });
      hand.apply(action);
    }
    return moves;
  },

  // The bid after some passes, in hand 1 with seat 0 dealing.
  bid({ bot, seed, dealt, turned, passes }) {
    const hand = new EuchreHand(0, dealt, turned);
    for (let index = 0; index < passes; index++) hand.apply("pass");
    return botMove(BOTS.get(bot), hand.view([0, 0]), diceFor({ n: 1, seed }, "bids", passes))
      .action;
  },

  rolls({ hand_seed, player_seed, n, index, bounds }) {
    return bounds.map(diceFor({ n, seed: hand_seed }, player_seed, index));
  },
};

const results = [];
for (const input of await json(process.stdin)) results.push(await jobs[process.argv[2]](input));
process.stdout.write(JSON.stringify(results));
