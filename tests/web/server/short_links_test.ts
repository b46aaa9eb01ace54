import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { encodeMaze, encodeReplayLink, sharedMaze } from "../../../src/core/waka/mod.ts";
import { contentOf, makeShortLink, resolveShortLink } from "../../../src/web/server/short_links.ts";
import { ServerTab } from "../../cabinets/maze/server/support.ts";
import { WIN } from "../../cabinets/maze/support.ts";
import { marathonGame, startApi } from "../../server/api/support.ts";

describe("a short link", () => {
  // The page's path is kept, and its parameters are not.
  it("opens what the long one holds", async () => {
    await using server = await startApi();
    const { client } = new ServerTab(server);
    const run = marathonGame({ seed: 1 }, 200);
    const roundTrip = async (long: string) => {
      const { link } = await makeShortLink(client, contentOf(long)!, "http://club.test/waka/?flat");
      assertStringIncludes(link!, "http://club.test/waka/#s=");
      return JSON.parse(JSON.stringify(await resolveShortLink(client, new URL(link!).hash)));
    };
    assertEquals(await roundTrip(`#maze=${encodeMaze(WIN)}`), { maze: sharedMaze(WIN), start: false });
    assertEquals(await roundTrip(`#replay=${encodeReplayLink(run)}`), { replay: run });
  });

  // An invitation to a room has nothing to store.
  it("says why it cannot be made or opened", async () => {
    await using server = await startApi();
    const tab = new ServerTab(server);
    assertEquals(contentOf("?room=ABCD"), null);
    assertStringIncludes(`${await resolveShortLink(tab.client, "#s=nothing")}`, "expired");
    assertStringIncludes(`${await resolveShortLink(tab.client, "#s=")}`, "damaged");
    tab.away = true;
    assertStringIncludes(
      (await makeShortLink(tab.client, { maze: WIN }, server.address)).status,
      "long link works",
    );
  });
});
