// A user's program. tsc fails if a line after `@ts-expect-error` is not an error.

import { Dealer, PrivateDealer, PrivatePlayer, SigningKey, Sitting, verify } from "fairdeal";
import type { PrivateReceipt, Receipt, Report, Step, Ticket } from "fairdeal";
import { Client, ServiceError } from "fairdeal/client";

const key = await SigningKey.create();
const deal = { seats: 2, cards: 5, turned: 0, first_dealer: 0 };
const dealer = await Dealer.create("standard52", { deal, key, game: { name: "a/1", stake: 2 } });
const sitting = new Sitting({ keys: [key.public] });
const player = await sitting.player({ seat: 0 });
const ticket: Ticket = await player.accept(dealer.offer(), { deal, key: [key.public] });
dealer.takeSeeds([player.seed]);
const { n, dealt } = dealer.deal();
if (dealt) player.see(n, dealt[0]);
const receipt: Receipt = Dealer.restore(dealer.save(), { key }).close({ pot: 3 });
const report: Report = await verify([receipt], [ticket], {
  checkers: {
    "a/1": ({ hands }) =>
      hands.map(({ hand }) => ({ code: "illegal_play", message: "", hand: hand.n })),
  },
});

const piles = { seats: [2, 2], table: 5 } as const;
const hidden = await PrivatePlayer.create({ seat: 0, sealed: true });
const room = await PrivateDealer.create("standard52", piles, { seals: [hidden.seal()] });
await hidden.accept(room.offer(), { deck: "standard52", piles });
const step: Step = room.deal("table", 3, { faceUp: true });
const mine: PrivateReceipt = step.forSeat(0);
await hidden.receive(mine);

const client = new Client("http://localhost", "token", { attempts: 2 });
await client.private.step(room.gameId, 1, { deal: [{ to: 0, count: 2 }] }).catch((error) => {
  if (error instanceof ServiceError) error.status?.toFixed();
});

// @ts-expect-error
new Dealer("standard52", null);
// @ts-expect-error
await Dealer.create("standard52", { capcity: 3 });
// @ts-expect-error
await Dealer.create("standard52", { key: key.secret() });
// @ts-expect-error
dealer.takeSeeds("one seed");
// @ts-expect-error
dealer.reveal("done");
// @ts-expect-error
dealer.botSeeds().hand_seed;
// @ts-expect-error
dealer.offer().offer.piles;
// @ts-expect-error
await player.accept(receipt, { keys: [key.public] });
// @ts-expect-error
await PrivatePlayer.create({ sealed: true });
// @ts-expect-error
await hidden.accept(mine, { deck: "standard52" });
// @ts-expect-error
room.deal("board");
// @ts-expect-error
step.forSeat();
// @ts-expect-error
key.public = "";
// @ts-expect-error
await verify([receipt], [], { shuffle_only: true });
// @ts-expect-error
report.verdict === "ok";
// @ts-expect-error
await client.offer("standard52", { idempotency_key: "a" });
