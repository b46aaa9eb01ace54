import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { readParameters } from "../../src/web/parameters.ts";

describe("the page's address", () => {
  // A room code leads to the online cabinet, whatever else is asked.
  it("is read", () => {
    assertEquals(readParameters("?cabinet=pig&room=ab12&view=walk&flat&quality=low&seed=7&stats"), {
      cabinet: "online",
      walking: true,
      linked: true,
      options: { quality: "low", flat: true },
      seed: 7,
      room: "ab12",
      stats: true,
      complaints: [],
    });
  });

  // An unknown game is explained, and the room's own game then decides.
  it("leads to the cabinet of a room's game", () => {
    const read = (game: string) => readParameters(`?room=ab12&game=${game}`);
    assertEquals(["pig", "PIG", "coop", "chess"].map((game) => read(game).cabinet), [
      "pig",
      "pig",
      "online",
      "online",
    ]);
    assertEquals(["pig", "chess"].map((game) => read(game).complaints.length), [0, 1]);
  });

  // A bad value falls back to the usual one, and is explained.
  it("has its bad values named", () => {
    const { cabinet, seed, options, complaints } = readParameters("?cabinet=x&quality=best&seed=4294967296");
    assertEquals({ cabinet, seed, options, complaints: complaints.length }, {
      cabinet: "waka",
      seed: null,
      options: {},
      complaints: 3,
    });
  });
});
