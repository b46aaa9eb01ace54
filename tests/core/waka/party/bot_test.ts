import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  BUILT_IN_MAZES,
  ghostOfSeat,
  type Input,
  PartyBot,
  type PartyGame,
  PartyMatch,
} from "../../../../src/core/waka/mod.ts";
import { playMatch } from "../../../../tools/bench/party_matches.ts";
import { mazeOf } from "../../../net/world.ts";
import { centre } from "../../../support/waka.ts";

describe("the party's bot", () => {
  const match = new PartyMatch(mazeOf(`p${".".repeat(19)}c${".".repeat(20)}`));
  const start = match.start(1, [0, 1]);
  const seat = 1 - start.party.waka;

  /** The first keys of ghosts of many seeds, in column 20, with Waka in another. */
  function keysWithWakaAt(column: number, frightTicks = 0): Input[] {
    const game: PartyGame = {
      ...start,
      phase: "playing",
      frightTicks,
      players: [{ ...start.players[0], ...centre(column, 0) }],
    };
    assert(ghostOfSeat(game.party, seat) !== null);
    return Array.from({ length: 12 }, (_, seed) => new PartyBot(match.level, { seat, seed }).press(game));
  }

  // Six cells is the edge of its sight.
  it("hunts a Waka that it sees, and runs from him while frightened", () => {
    const ways = [keysWithWakaAt(14), keysWithWakaAt(24), keysWithWakaAt(14, 100)].map((
      keys,
    ) => [...new Set(keys)]);
    assertEquals(ways, [["left"], ["right"], ["right"]]);
  });

  // Each seed searches the same way, on whichever side he is.
  it("knows nothing of a Waka beyond its sight", () => {
    assertEquals(keysWithWakaAt(13), keysWithWakaAt(27));
    assertEquals(new Set(keysWithWakaAt(13)), new Set<Input>(["left", "right"]));
  });

  // The bench plays many, to the usual targets.
  it("plays both parts through a short match", () => {
    const { catches } = playMatch({ ...BUILT_IN_MAZES[0], target: 3500 }, 5, { seed: 1 });
    assert(catches > 0, "no bot's ghost caught Waka");
  });
});
