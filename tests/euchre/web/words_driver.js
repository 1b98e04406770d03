// Prints what JavaScript says in each of the hands on standard input. tests/euchre/told.py has the
// same jobs for Python.

import { json } from "node:stream/consumers";
import SENTENCES from "../../../euchre/sentences.json" with { type: "json" };
import { BOTS, botMove, diceFor } from "../../../euchre/web/bots/index.js";
import { EuchreHand } from "../../../euchre/web/rules.js";
import { explanation } from "../../../euchre/web/words/explanations.js";
import { RULES, frame, hint, whyNot } from "../../../euchre/web/words/index.js";

const SEATS = [0, 1, 2, 3];

function* positions({ dealer, dealt, turned, score, actions }) {
  const hand = new EuchreHand(dealer, dealt, turned);
  yield SEATS.map((seat) => hand.view(score, seat));
  for (const action of actions) {
    hand.apply(action);
    yield SEATS.map((seat) => hand.view(score, seat));
  }
}

const onTurn = (views) => views[views[0].turn];

const jobs = {
  frames(hand) {
    // All views are taken first, so that one which a later action changed would show.
    const all = [...positions(hand)];
    return all.map((views, step) =>
      views.map((view, seat) =>
        frame({
          n: hand.n,
          step,
          before: all[step - 1]?.[seat] ?? null,
          action: hand.actions[step - 1] ?? null,
          view,
          standIn: step % 2 === 1,
          names: hand.names.with(seat, "You"),
        }),
      ),
    );
  },

  hints: (hand) => [...positions(hand)].slice(0, -1).map((views) => hint(onTurn(views))),

  reasons: (hand) =>
    [...positions(hand)].slice(0, -1).map((views, index) => {
      const view = onTurn(views);
      const move = botMove(BOTS.get(hand.bots[view.seat]), view, diceFor(hand, "player", index));
      return [move.action, move.reason, explanation(view, move)];
    }),

  refusals: (hand) =>
    [...positions(hand)].map((views, step) => whyNot(onTurn(views), hand.illegal[step])),

  rules: () => RULES,
};

const { job, hands, templates } = await json(process.stdin);
Object.assign(SENTENCES.templates, templates);
process.stdout.write(JSON.stringify(hands.map(jobs[job])));
