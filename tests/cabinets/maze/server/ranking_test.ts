import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { describeImport, restoreBackup, writeBackup } from "../../../../src/engine/storage/backup.ts";
import { startSharing } from "../../../server/api/sharing_support.ts";
import { pressKey, tickFor, tickUntil, typeKeys } from "../../../support/cabinet.ts";
import { DOOM, labels, steer, untilPhase, WIN } from "../support.ts";
import kept from "./kept.json" with { type: "text" };
import { initialsOn, publish, ServerTab } from "./support.ts";

/** A server with one published maze, and a tab at its title. */
async function setUp(options = {}) {
  const server = await startSharing();
  const id = await publish(server);
  const tab = await ServerTab.at(server, id, options);
  const board = () => initialsOn(server, `maze-${id}`);
  return { server, id, tab, board, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
}

describe("a ranked game", () => {
  // Neither finishing nor backing out of the question sends anything; after one yes, later games go by themselves.
  it("is published only once the player agrees", async () => {
    await using world = await setUp();
    const { tab, board } = world;
    await tab.play("ADA");
    await tab.press("u");
    assertStringIncludes(tab.words, "Everyone on this server");
    await tab.press("Backspace");
    await tab.wait(3600);
    assertEquals(tab.requests.filter((request) => /scores|plays/.test(request)), []);
    await tab.agree();
    assertStringIncludes(tab.words, "RANK 1 ON THE SERVER");
    assertEquals(await board(), ["ADA"]);
    await tab.press("n");
    await tab.play();
    assertStringIncludes(tab.cabinet.scene.speech(), "YOUR BEST KEEPS RANK 1");
    assert(!labels(tab.cabinet).includes("Publish…"));
  });

  // The game that starts by itself after a result takes a ticket too.
  it("follows another", async () => {
    await using world = await setUp();
    const { tab } = world;
    tab.client.player.choose({ agreed: true });
    await tab.play("ADA");
    tickUntil(tab.cabinet, () => !tab.words.includes("YOU WIN"));
    steer(tab.cabinet, "left");
    await tab.finish();
    assertEquals(tab.requests.filter((request) => request === "POST scores").length, 2);
    assertStringIncludes(tab.words, "RANK 1");
  });

  // One reload comes in the middle of the game, and another over its initials.
  it("keeps its ticket through reloads", async () => {
    await using world = await setUp();
    const { server, tab, board } = world;
    const { storage } = tab.host;
    tab.client.player.choose({ agreed: true });
    await tab.press("Enter");
    tickFor(tab.cabinet, 130);
    tab.cabinet.pause();
    const second = new ServerTab(server, { storage, away: true });
    untilPhase(second.cabinet, "won");
    typeKeys(second.cabinet, "BO");
    second.cabinet.pause();
    const third = new ServerTab(server, { storage });
    await third.finish("B");
    assertEquals({ board: await board(), ranked: third.words.includes("RANK 1") }, {
      board: ["BOB"],
      ranked: true,
    });
  });

  // Spares are each tab's own.
  it("never has the ticket of a game in another tab", async () => {
    await using world = await setUp();
    const { server, id, tab } = world;
    const other = await ServerTab.at(server, id, { storage: tab.host.storage });
    const runs = [tab, other, tab, other].map(({ client }) => client.tickets.take(`maze-${id}`)!.run);
    assertEquals(new Set(runs).size, 4);
    await Promise.all([tab.settle(), other.settle()]);
  });

  // It is stored, so even a later visit sends it, and tells of its rank.
  it("is sent again after a failure", async () => {
    await using world = await setUp();
    const { server, tab, board } = world;
    tab.client.player.choose({ agreed: true });
    tab.away = true;
    await tab.play("ADA");
    assertStringIncludes(tab.words, "NOT SENT YET");
    tab.requests.length = 0;
    for (let second = 0; second < 45; second++) await tab.wait(1);
    assertEquals(tab.requests.filter((request) => request === "POST scores").length, 4);
    const later = new ServerTab(server, { storage: tab.host.storage });
    await later.wait();
    assertEquals(await board(), ["ADA"]);
    assertStringIncludes(later.host.notices[0], "You are number 1");
  });

  // Nobody will finish those initials.
  it("goes out under the last initials if its tab was closed over them", async () => {
    await using world = await setUp();
    const { tab, board } = world;
    tab.client.player.choose({ agreed: true, initials: "OLD" });
    await tab.press("Enter");
    untilPhase(tab.cabinet, "won");
    await tab.wait(60);
    assertEquals(await board(), []);
    await tab.wait(600);
    await tab.wait();
    assertEquals(await board(), ["OLD"]);
  });

  // Here the server's clock has not moved since the ticket.
  it("says why the server refused it, and is not sent again", async () => {
    await using world = await setUp();
    const { tab } = world;
    tab.client.player.choose({ agreed: true, initials: "ADA" });
    await tab.press("Enter");
    untilPhase(tab.cabinet, "won");
    await tab.press("Enter");
    await tab.wait(60);
    assertStringIncludes(tab.words, "THE SERVER REFUSED THIS GAME");
    assertEquals(tab.host.notices.length, 1);
    assertStringIncludes(tab.host.notices[0], "is not on the board");
    assertEquals(tab.requests.filter((request) => request === "POST scores").length, 1);
  });

  // The run is still good, and empty initials are not sent at all.
  it("asks again for initials that the server will not take", async () => {
    await using world = await setUp();
    const { tab, board } = world;
    await tab.play("ASS");
    await tab.agree();
    assertStringIncludes(tab.words, "FOR OTHER INITIALS");
    await tab.press("u");
    tab.cabinet.scene.field!.write("<>");
    await tab.press("Enter");
    assertStringIncludes(tab.cabinet.scene.speech(), "one to three letters");
    steer(tab.cabinet, "up");
    await tab.press("Enter");
    assertEquals(await board(), ["A"]);
  });

  // Storage must not fill with games that may never be published.
  it("waits with the best earlier one, for a player who has not agreed", async () => {
    await using world = await setUp();
    const { tab } = world;
    for (let game = 0; game < 4; game++) {
      await tab.play();
      await tab.press("n");
    }
    assertEquals(tab.client.outbox.unsettled.length, 2);
  });
});

describe("an unranked game", () => {
  const CASES: Record<
    string,
    { options?: object; before?(tab: ServerTab): void; during?(tab: ServerTab): void }
  > = {
    "BEGUN WITHOUT THE SERVER": { options: { away: true } },
    "THE LINK SETS THE SEED": { options: { fixedSeed: true } },
    "PUBLISHING IS OFF": { before: ({ client }) => client.player.choose({ agreed: false }) },
    "PLAYED SLOWLY": { before: ({ host }) => host.gameSpeed = 0.5 },
    "REWOUND": {
      during({ cabinet }) {
        const rewind = pressKey(cabinet, "Backspace");
        tickFor(cabinet, 2);
        rewind.release!();
      },
    },
  };
  for (const [reason, { options, before, during }] of Object.entries(CASES)) {
    // It starts in the same call as the key, says so in play, and leaves nothing to send.
    it(`plays at once and says: ${reason}`, async () => {
      await using world = await setUp(options);
      const { tab } = world;
      before?.(tab);
      pressKey(tab.cabinet, "Enter");
      tickFor(tab.cabinet, 20);
      during?.(tab);
      assertStringIncludes(tab.words, "UNRANKED");
      assertStringIncludes(tab.cabinet.scene.speech(), "Unranked.");
      await tab.finish();
      assertStringIncludes(tab.words, `UNRANKED: ${reason}`);
      assertEquals(tab.client.outbox.unsettled, []);
    });
  }

  // A maze of the player's own has no board to miss.
  it("says nothing in a maze that the server does not have", async () => {
    await using world = await setUp();
    const { tab } = world;
    tab.cabinet.open!({ maze: DOOM, start: true });
    tickFor(tab.cabinet, 20);
    assert(!tab.words.includes("UNRANKED"));
    await tab.finish("", "lost");
    assert(!/UNRANKED|BOARD/.test(tab.words));
  });
});

describe("a player's token", () => {
  // The new browser has made a token of its own for its tickets.
  it("comes along in an export, and takes over from one that has published nothing", async () => {
    await using world = await setUp();
    const { server, id, tab } = world;
    const fresh = await ServerTab.at(server, id);
    const ada = await ServerTab.at(server, id);
    await ada.play("ADA");
    await ada.agree();
    for (const { host } of [fresh, tab]) restoreBackup(host.store, writeBackup(ada.host.store));
    assertEquals(fresh.client.player.identity, ada.client.player.identity);
    await fresh.wait();
    await fresh.play();
    assertStringIncludes(fresh.words, "YOUR BEST KEEPS RANK 1");
  });

  // Neither token is lost, and a deletion that failed can be tried again.
  it("is kept beside an imported one, and deleting covers both", async () => {
    await using world = await setUp();
    const { server, id, tab, board } = world;
    const other = await ServerTab.at(server, id);
    for (const [player, initials] of [[tab, "ADA"], [other, "BOB"]] as const) {
      await player.play(initials);
      await player.agree();
    }
    restoreBackup(other.host.store, writeBackup(tab.host.store));
    const { player } = other.client;
    assertEquals({ token: player.token, publishers: player.publishers }, {
      token: tab.client.player.token,
      publishers: 2,
    });
    other.away = true;
    assertEquals((await other.client.deleteAll())?.error, "unreachable");
    other.away = false;
    assertEquals(await other.client.deleteAll(), null);
    assertEquals({ board: await board(), identity: player.identity }, { board: [], identity: null });
  });

  // Never regenerate kept.json: it stands for what players already have.
  it("opens in version 1, with its consent, ticket, submission and published maze", async () => {
    await using server = await startSharing();
    const { host, client } = new ServerTab(server, { away: true });
    assertEquals(describeImport(restoreBackup(host.store, kept)), "Records imported: 5.");
    assertEquals({
      identity: client.player.identity,
      run: client.tickets.find("marathon", 7)?.run,
      waiting: client.outbox.unsettled.map(({ run }) => run),
      board: client.boardOf(WIN),
    }, {
      identity: { token: "0123456789abcdef0123456789abcdef", initials: "ADA" },
      run: "keptRun",
      waiting: ["keptGame"],
      board: "maze-keptMaze",
    });
  });
});
