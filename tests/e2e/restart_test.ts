import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { BUILT_IN_MAZES } from "../../src/core/waka/mod.ts";
import { ArcadeServer } from "../../src/server/arcade_server.ts";
import { emptyLocation, opened } from "../server/database/support.ts";
import { freePort } from "../server/nginx.ts";
import { eventually, play } from "../server/support.ts";
import { readDataset, SMALL, until, useTestSite, waitForSpeech } from "./support.ts";

const site = useTestSite();

describe("an online game", () => {
  // The partner is slow to come back, so the page says whom it waits for. The score is as it was.
  it("goes on in the page after the server restarts", async () => {
    await using location = await emptyLocation("sqlite");
    await using database = await opened(location);
    const endpoint = { hostname: "127.0.0.1", port: freePort() };
    const start = async (): Promise<ArcadeServer> => {
      const server = new ArcadeServer({ database });
      await server.start(endpoint);
      server.publish(site.files);
      return server;
    };
    let server = await start();
    try {
      using partner = play(server.address, "ABCD", { mode: "create", maze: BUILT_IN_MAZES[0] });
      await eventually(() => partner.view);
      const page = await site.open(`${server.address}?flat&room=ABCD`, await site.newContext(SMALL));
      await until(page, { players: 2 });
      partner.start();
      await page.keyboard.press("Enter");
      await eventually(() => partner.view!.confirmed.players.some(({ score }) => score > 0));

      // A client dials again only from its tick.
      const tick = partner.tick;
      partner.tick = () => [];
      await server.stop();
      const { tick: stoppedAt } = partner.view!.confirmed;
      server = await start();
      await waitForSpeech(page, "Waka is reconnecting");
      partner.tick = tick;
      await waitForSpeech(page, "Get ready");
      await until(page, { held: null, players: 2 });
      assertEquals({
        seat: partner.view!.seat,
        wentOn: partner.view!.schedule!.tick >= stoppedAt,
        scored: Number((await readDataset(page)).score) > 0,
      }, { seat: 0, wentOn: true, scored: true });
      await page.close();
    } finally {
      await server.stop();
    }
    // Chromium logs each dial that finds no server.
    site.errors = site.errors.filter((error) => !error.startsWith("WebSocket connection"));
  });
});
