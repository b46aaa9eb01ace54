import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { playersOf } from "../../src/core/waka/mod.ts";
import { soakParties } from "./party_soak.ts";
import { countPartyTurns } from "./party_turn_accuracy.ts";
import { type Guest, PartyWorld } from "./party_world.ts";
import { mazeOf } from "./world.ts";

/** Waka eats for ever, and the ghosts circle a block apart from him. */
const APART = {
  ...mazeOf(`
    p.#___
    ###_#_
    ###__c`),
  target: 99_000,
};

function standings({ view }: Guest): string {
  return view.confirmed.party.seats.map(({ standing }) => standing).join(" ");
}

/** The seats for which a guest has heard an arrow key. */
function steeredSeats({ heard }: Guest): number[] {
  const presses = heard.flatMap((message) => message.type === "key" ? [message.press] : []);
  return [
    ...new Set(
      presses.filter((press) => press[2] !== "join" && press[2] !== "leave").map((press) => press[1]),
    ),
  ];
}

describe("a party's room", () => {
  // The third has not pressed start, so the first two wait.
  it("starts when all who sit are ready, and leaves the empty seats out", () => {
    const world = new PartyWorld();
    const guests = [
      world.enter({ mode: "create", maze: APART }),
      world.enter({ mode: "join" }),
      world.enter({ mode: "join" }),
    ];
    guests.slice(0, 2).forEach(({ client }) => client.start());
    world.run(1000);
    assertEquals(guests[0].status, "lobby");
    guests[2].client.start();
    world.run(5000);
    assertEquals({ standings: standings(guests[0]), bots: steeredSeats(guests[0]) }, {
      standings: "in in in out out",
      bots: [],
    });
  });

  // The sixth finds no seat.
  it("takes a latecomer into the match once they press start, and lets others watch", () => {
    const world = new PartyWorld();
    const [host] = world.startParty([{}, {}, {}, {}], APART);
    const [fifth, sixth] = [world.enter({ mode: "join" }), world.enter({ mode: "join" })];
    assertEquals(standings(host), "in in in in out");
    for (const { client } of [fifth, sixth]) client.start();
    world.run(1000);
    assertEquals({ standings: standings(sixth), seats: [fifth.view.seat, sixth.view.seat] }, {
      standings: "in in in in in",
      seats: [4, null],
    });
  });

  // Nobody else presses a key, so every key is the bot's.
  it("has the bot play for someone who drops or leaves, and gives the seat to the next to come", () => {
    const world = new PartyWorld();
    const guests = world.startParty([{}, {}, {}]);
    guests[1].offline = true;
    guests[1].cut();
    guests[2].client.leave();
    world.run(6000);
    assertEquals({ standings: standings(guests[0]), bots: steeredSeats(guests[0]).sort() }, {
      standings: "in in leaving out out",
      bots: [1, 2],
    });
    world.enter({ mode: "join" });
    assertEquals(standings(guests[0]), "in in in out out");
  });

  // Only the server says who plays. The host hears its two joins, and the third seat's arrow.
  it("ignores a join or a leave from a client", () => {
    const world = new PartyWorld();
    const [host] = world.startParty([{}, {}], APART);
    const seated = world.manager.connect("ROOM", { bufferedAmount: 0, send() {}, close() {} });
    const hello = {
      type: "hello",
      version: 1,
      game: "ghost",
      token: "a".repeat(16),
      away: false,
      entry: { mode: "join" },
    };
    seated.receive(JSON.stringify(hello));
    world.run(100);
    for (const dir of ["join", "leave", "up"]) seated.receive(JSON.stringify({ type: "key", tick: 0, dir }));
    world.run(2000);
    assertEquals({ players: playersOf(host.view.confirmed.party), keys: host.count("key") }, {
      players: [0, 1],
      keys: 3,
    });
  });

  // A quick slice of the bench's 1,000, on other seeds.
  it("ends seeded matches with everyone in the server's state, through stalls, rejoins and restarts", () => {
    const { missedResults: _, ...tally } = soakParties(1000, 1024);
    for (const [name, count] of Object.entries(tally)) assert(count > 0, `The matches had no ${name}.`);
  });

  // The measure can fail: past the grace, keys are played late.
  it("turns where its players saw it at 300 ms, and not on a link far beyond the design", () => {
    const near = countPartyTurns({ roundTripMs: 300, jitterMs: 60 }, 4);
    const far = countPartyTurns({ roundTripMs: 700 }, 1);
    assert(near.seen > 500 && near.kept / near.seen >= 0.99, `${near.kept} of ${near.seen}`);
    assert(far.kept / far.seen < 0.9, `${far.kept} of ${far.seen}`);
  });
});
