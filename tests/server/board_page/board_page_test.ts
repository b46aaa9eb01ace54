import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { withBoardFiles } from "../../../src/server/board_page/board_route.ts";
import { Scores } from "../../../src/server/database/mod.ts";
import { race, startSharing } from "../api/sharing_support.ts";
import { corridor } from "../database/sharing_support.ts";
import { opened, scoreOf } from "../database/support.ts";

/** A page's status, its markup, and its words. */
async function read(url: string, headers: HeadersInit = {}) {
  const response = await fetch(url, { headers });
  const markup = await response.text();
  return { status: response.status, markup, words: markup.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ") };
}

describe("/board", () => {
  // Eleven play, and ten are shown. It needs no script for that.
  it("shows the best ten of each board", async () => {
    await using database = await opened({ kind: "memory" });
    for (let at = 1; at <= 11; at++) await new Scores(database).add(scoreOf(`p${at}`, 1000 * at));
    await new Scores(database).add(scoreOf("ann", 0, { board: "maze-arcade", ticks: 3723 }));
    await using server = await startSharing(database);
    const { words } = await read(`${server.address}board`);
    assertStringIncludes(words, "Fastest clear Arcade · 1 entry Rank Player Time 1 ANN 1:02.05");
    assertStringIncludes(words, "Daily run 25 December No scores yet.");
    assertMatch(
      words,
      /Week of 21 December · 11 entries Rank Player Score 1 P11 11,000 .* 10 P2 2,000 Marathon All/,
    );
  });

  // Its name is the host's or a player's, and stays text.
  it("puts the featured maze first, with its picture", async () => {
    const featured = corridor(3, '"><script>');
    await using server = await startSharing(undefined, { featured });
    const ann = server.player("ANN");
    const { id } = await race(server, ann, (await ann.send("GET", "info")).featured.board, featured);
    const { words, markup } = await read(`${server.address}board`);
    assertMatch(words, /Featured maze &quot;&gt;&lt;script&gt; Fastest clear .* 1 ANN 0:0/);
    assert(markup.includes(`href="./#s=${id}"`) && markup.includes("<svg") && !markup.includes("<script>"));
  });

  // A trailing slash would break its relative links, so that is sent back.
  it("shows the boards that are asked for, or says why not", async () => {
    await using server = await startSharing();
    const chosen = await read(`${server.address}board/?boards=coop`);
    assertMatch(chosen.words, /High scores Co-op Arcade No scores yet. Be the first! Without/);
    const unknown = await read(`${server.address}board?boards=<b>`);
    assertEquals(unknown.status, 404);
    assertStringIncludes(unknown.words, "There is no board &quot;&lt;b&gt;&quot;");
    assertStringIncludes((await read(`${server.address}board?boards=a,b,c,d,e`)).words, "at most 4");
  });

  // Only a web address is offered.
  it("invites people to the address that its script gives", async () => {
    await using server = await startSharing();
    const wordsFor = async (page: string) =>
      (await read(`${server.address}board`, { "Waka-Page": page })).words;
    assertStringIncludes(await wordsFor("https://example.com/club/"), "Play at example.com/club ");
    assert(!(await wordsFor("javascript:alert(1)")).includes("Play at"));
  });

  // The font's name holds a hash that differs from build to build.
  it("uses the site's own font", () => {
    const files = withBoardFiles(new Map([["assets/font-1.woff2", new Uint8Array()]]));
    assertStringIncludes(new TextDecoder().decode(files.get("board.css")), 'url("assets/font-1.woff2")');
  });
});
