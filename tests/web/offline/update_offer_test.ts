import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { isBetweenGames } from "../../../src/web/offline/update_offer.ts";

describe("the moment to offer a new version", () => {
  // Each cabinet names its idle state in its own way.
  it("is at a title or a demo", () => {
    const idle = [{ held: "title" }, { pigState: "title" }, { pigState: "attract" }, { editor: "attract" }];
    assertEquals(idle.filter((dataset) => !isBetweenGames(dataset)), []);
  });

  // A lobby is held at its title too, but others are waiting in it.
  it("is not during a game, a pause, a result, a drawing or a lobby", () => {
    const busy = [
      { phase: "playing" },
      { phase: "playing", held: "paused" },
      { phase: "won" },
      { pigState: "asking" },
      { editor: "grid" },
      { held: "title", room: "BCDFG" },
    ];
    assertEquals(busy.filter(isBetweenGames), []);
  });
});
