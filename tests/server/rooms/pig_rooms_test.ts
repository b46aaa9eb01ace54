import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LIMITS, type TurnMessage } from "../../../src/net/mod.ts";
import { RoomService } from "../../../src/server/rooms/mod.ts";
import { ScriptedClient } from "../../net/scripted_client.ts";

const HELLO = { game: "pig", entry: { mode: "open", maze: { bots: [], coach: false } } };

function heard<Type extends TurnMessage["type"]>(client: ScriptedClient, type: Type) {
  return (client.heard as TurnMessage[]).filter((message): message is Extract<TurnMessage, { type: Type }> =>
    message.type === type
  );
}

/** The first hundred throws in a new server's room. Both players ask for each, and it is one's turn. */
function hundredThrows(): unknown[] {
  const service = new RoomService(LIMITS, () => {});
  const clients = [0, 1].map(() => new ScriptedClient(service.manager).hello(HELLO).say({ type: "start" }));
  service.tick();
  const game = heard(clients[0], "game").at(-1)!.game!.id;
  for (let at = 0; at < 100; at++) {
    for (const client of clients) client.say({ type: "act", game, at, action: "roll" });
  }
  return heard(clients[0], "move").map(({ move }) => move);
}

describe("the server's Pig rooms", () => {
  // A fair die fails this about once in 10¹⁵ runs.
  it("throw every face, and never the same game twice", () => {
    const [first, second] = [hundredThrows(), hundredThrows()];
    assertEquals({
      throws: first.length,
      faces: [...new Set([...first, ...second])].sort(),
      same: first.join() === second.join(),
    }, { throws: 100, faces: [1, 2, 3, 4, 5, 6], same: false });
  });

  // The filter is the boards'.
  it("refuse rude initials", () => {
    const { manager } = new RoomService(LIMITS, () => {});
    const refusals = ["ADA", "KKK"].map((initials) =>
      heard(new ScriptedClient(manager).hello(HELLO).say({ type: "initials", initials }), "initialsRefused")
        .length
    );
    assertEquals(refusals, [0, 1]);
  });
});
