import { assert, assertEquals } from "@std/assert";
import { describe } from "@std/testing/bdd";
import { Random } from "../../../src/core/shared/mod.ts";
import { API_LIMITS } from "../../../src/net/mod.ts";
import { Boards, Scores } from "../../../src/server/database/mod.ts";
import { fillBoard } from "./large_board.ts";
import { onEachDatabase, scoreOf } from "./support.ts";

describe("Boards", () => {
  // Scores come from a few values, so that ties are common. The model sorts each player's first best.
  onEachDatabase("agree with a plain sort, in pages and in each player's standing", async (database) => {
    const random = new Random(7);
    const scores = new Scores(database);
    const boards = new Boards(database);
    const best = new Map<string, number>();
    for (let count = 0; count < 40; count++) {
      const player = `P${random.below(12)}`;
      const score = 10 * random.below(6);
      await scores.add(scoreOf(player, score));
      if (score <= (best.get(player) ?? -1)) continue;
      best.delete(player);
      best.set(player, score);
    }
    const order = [...best].sort((a, b) => b[1] - a[1]).map(([player]) => player);
    assertEquals((await boards.page("marathon", 3, 5)).map(({ initials }) => initials), order.slice(3, 8));
    for (const [index, player] of order.entries()) {
      const { rank, exact, entries } = (await boards.standing("marathon", player))!;
      assertEquals({
        rank,
        exact,
        entries: entries.map(({ rank, initials, mine }) => ({ rank, initials, mine })),
      }, {
        rank: index + 1,
        exact: true,
        entries: order.map((initials, at) => ({ rank: at + 1, initials, mine: at === index }))
          .slice(Math.max(0, index - 2), index + 3),
      });
    }
    assertEquals(await boards.standing("marathon", "nobody"), null);
  });

  // Whichever of the two is stored first, each finds the better of their games.
  onEachDatabase("give a co-op player the standing of their best pair", async (database) => {
    const scores = new Scores(database);
    await scores.add(scoreOf("bob", 10, { board: "coop-arcade", partner: "cat" }));
    await scores.add(scoreOf("bob", 20, { board: "coop-arcade", partner: "ann" }));
    const rankOf = async (player: string) =>
      (await new Boards(database).standing("coop-arcade", player))?.rank;
    assertEquals({ ann: await rankOf("ann"), bob: await rankOf("bob"), cat: await rankOf("cat") }, {
      ann: 1,
      bob: 1,
      cat: 2,
    });
  });

  // The estimate comes from the histogram, and must be within one percent of the board.
  onEachDatabase("give exact ranks up to the limit, and close estimates past it", async (database) => {
    const size = 3000;
    await fillBoard(database, size);
    const boards = new Boards(database);
    assertEquals(await boards.total("marathon"), size);
    for (const place of [API_LIMITS.exactRanks, API_LIMITS.exactRanks + 1, 2000, size]) {
      const { rank, exact } = (await boards.standing("marathon", `player-${place}`))!;
      assertEquals({ place, exact }, { place, exact: place <= API_LIMITS.exactRanks });
      assert(Math.abs(rank - place) <= (exact ? 0 : size / 100), `${place} was estimated as ${rank}`);
    }
  });
});
