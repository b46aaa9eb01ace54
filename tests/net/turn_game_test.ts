import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { REFUSALS } from "../../src/net/mod.ts";
import { ScriptedClient } from "./scripted_client.ts";
import { World } from "./world.ts";

const TOKENS = ["first-0123456789", "second-0123456789"];

function sitDown(world: World, tokens = TOKENS): ScriptedClient[] {
  const entry = { mode: "open", maze: 4 };
  return tokens.map((token) => new ScriptedClient(world.manager).hello({ game: "turns", token, entry }));
}

const tableOf = (client: ScriptedClient): unknown => client.heard.findLast((message) => "total" in message);

describe("a server with two games", () => {
  // The second player comes back first, and it is still their turn.
  it("plays turns beside co-op, and through a restart", () => {
    const world = new World();
    const [coop] = world.startPair(undefined, [], "COOP");
    sitDown(world)[0].say({ type: "add", amount: 2 }).say({ type: "add", amount: 2 });
    assertEquals(coop.status, "playing");
    world.restart();
    const [second, first] = sitDown(world, TOKENS.toReversed());
    assertEquals(tableOf(first), { type: "table", total: 2, turn: 1 });
    second.say({ type: "add", amount: 2 });
    world.restart();
    const lastPlayed: unknown = sitDown(world)[1].last("welcome").lastPlayed;
    assertEquals(lastPlayed, { maze: 4, result: { type: "table", total: 4, turn: 0 } });
  });

  // A page with only a code dials for co-op, and so learns what to load.
  it("tells a client that came for another game which one the room has", () => {
    const world = new World();
    sitDown(world);
    assertEquals(world.enter({ mode: "join" }).client.status, {
      kind: "refused",
      reason: "otherGame",
      message: REFUSALS.otherGame,
      game: "turns",
    });
  });

  // Each game has its own setups and requests.
  it("refuses an unknown game, and one game's messages in the other's room", () => {
    const world = new World();
    const hello = (changes: object) => new ScriptedClient(world.manager, "OTHER").hello(changes);
    assertEquals({
      unknown: hello({ game: "chess" }).closedFor,
      mazeForTurns: hello({ game: "turns" }).closedFor,
      turnInCoop: hello({}).say({ type: "add", amount: 1 }).closedFor,
      keyInTurns: sitDown(world)[0].say({ type: "key", tick: 1, dir: "up" }).closedFor,
    }, { unknown: "noGame", mazeForTurns: "malformed", turnInCoop: "malformed", keyInTurns: "malformed" });
  });
});
