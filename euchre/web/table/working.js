// How each finished hand's deck follows from the seeds, in the verifier page's own steps.
import { examineGames } from "../../../fairdeal/web/protocol/index.js";
import { folded } from "../../../fairdeal/web/verifier/parts.js";
import { working } from "../../../fairdeal/web/verifier/working.js";
import { byId, dialog } from "./page.js";

/** @param {string} receipt It holds no hand that is still being played. */
export async function showWorking(receipt) {
  const { games } = await examineGames(receipt, [], { shuffleOnly: true });
  const hands = [...games.values()].flatMap((game) =>
    game.hands.map((statement) =>
      folded([`Hand ${statement.hand.n}`], () => working(game, statement)),
    ),
  );
  byId("working-hands").replaceChildren(...hands);
  byId("no-working").hidden = hands.length > 0;
  dialog("working").showModal();
}
