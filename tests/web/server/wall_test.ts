import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { BoardColumn } from "../../../src/web/server/split_board.ts";
import { WallBoards } from "../../../src/web/server/wall.ts";
import { ServerTab } from "../../cabinets/maze/server/support.ts";
import { marathonGame, startApi } from "../../server/api/support.ts";

describe("the server's half of the wall", () => {
  // Ten equal scores rank by age, and the player's is the last. Empty boards get no turn.
  it("shows the leaders and the player's neighbours, board by board", async () => {
    await using server = await startApi();
    const tab = new ServerTab(server);
    const shown: (BoardColumn | null)[] = [];
    const wall = new WallBoards(tab.client, (column) => shown.push(column));
    for (let place = 1; place <= 10; place++) {
      const player = server.player(`P${place}`);
      if (place === 10) Object.assign(player, { token: tab.client.player.token });
      const ticket = await player.ticket("marathon");
      server.clock.now += 60_000;
      await player.submit(ticket, marathonGame({ seed: ticket.seed }, 100));
    }
    for (let turn = 0; turn < 4; turn++) {
      wall.update();
      await tab.wait(8);
    }
    assertEquals(new Set(shown.map((column) => column?.detail)), new Set(["All time", "This week"]));
    assertEquals(shown[0]!.lines.map(({ rank, mine }) => `${rank}${mine ? " mine" : ""}`), [
      "1",
      "2",
      "3",
      "4",
      "8",
      "9",
      "10 mine",
    ]);
  });
});
