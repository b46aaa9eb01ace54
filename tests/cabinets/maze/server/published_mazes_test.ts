import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { EditorGame } from "../../../../src/cabinets/editor/game.ts";
import { describeImport, restoreBackup } from "../../../../src/engine/storage/backup.ts";
import type { ApiServer } from "../../../server/api/support.ts";
import { startSharing } from "../../../server/api/sharing_support.ts";
import { type FakeHost, pressKey } from "../../../support/cabinet.ts";
import { EditorDriver } from "../../editor/support.ts";
import { labels, mazeOf, steer, untilPhase, WIN } from "../support.ts";
import keptClear from "./kept_clear.json" with { type: "text" };
import { publish, ServerTab } from "./support.ts";

const make = (host: FakeHost) => new EditorGame(host);

/** The Maze Maker, at the result of a won test game. */
function cleared(server: ApiServer): ServerTab {
  const tab = new ServerTab(server, { make });
  tab.cabinet.open!({ maze: WIN, start: false });
  pressKey(tab.cabinet, "t");
  untilPhase(tab.cabinet, "won");
  return tab;
}

async function publishAs(tab: ServerTab, title: string): Promise<void> {
  await tab.press("u");
  tab.cabinet.scene.field!.write(title);
  await tab.press("Enter");
  tab.cabinet.scene.field!.write("ADA");
  await tab.press("Enter");
}

const titlesOn = async (server: ApiServer): Promise<string[]> =>
  (await server.player("ANY").send("GET", "mazes")).mazes.map(({ title }: { title: string }) => title);

describe("publishing from the Maze Maker", () => {
  // A server that is away keeps the question open, and the second try works.
  it("takes a title and initials, and gives a short link", async () => {
    await using server = await startSharing();
    const tab = cleared(server);
    tab.away = true;
    await publishAs(tab, "<b>Lane</b>");
    assertStringIncludes(tab.words, "cannot be reached");
    tab.away = false;
    await tab.press("Enter");
    assertEquals(await titlesOn(server), ["<b>Lane</b>"]);
    assertStringIncludes(tab.words, "Published as");
    assertStringIncludes(tab.host.offers[0].link!, "#s=");
  });

  // The note stays on the grid, where the title can be changed.
  it("says why a title was refused", async () => {
    await using server = await startSharing();
    const tab = cleared(server);
    await publishAs(tab, "fuck");
    assertStringIncludes(tab.words, "Not published.");
    assertEquals(await titlesOn(server), []);
  });

  // Never regenerate kept_clear.json. It proves one maze, and no other.
  it("needs a clear of the maze as it stands, which may be a stored one", async () => {
    await using server = await startSharing();
    const tryToPublish = (rows: string[]): string => {
      const editor = EditorDriver.of(rows);
      Object.assign(editor.host, { server: new ServerTab(server).host.server });
      assertEquals(describeImport(restoreBackup(editor.host.store, keptClear)), "Records imported: 1.");
      return editor.more("Publish").words;
    };
    assertStringIncludes(tryToPublish(["7777p"]), "Clear it yourself first");
    assertStringIncludes(tryToPublish(["777p"]), "will see this");
  });
});

describe("the server's mazes in a picker", () => {
  // Twelve take two pages. The oldest has been played once, and cleared.
  it("are listed new and most played, with the clear rate and the record", async () => {
    await using server = await startSharing();
    const ids: string[] = [];
    for (let dots = 1; dots <= 12; dots++) {
      server.clock.now += 60_000;
      ids.push(
        await publish(server, { ...mazeOf(`${".".repeat(dots)}p`), name: `Dots ${dots}` }, `M${dots}`),
      );
    }
    const player = await ServerTab.at(server, ids[0]);
    await player.play("ADA");
    await player.agree();
    const tab = new ServerTab(server);
    await tab.press("c");
    await tab.press("c");
    assertEquals(
      tab.cabinet.scene.speech(),
      "Dots 12. By M12. Not played yet. No record yet. New mazes, 1 of 12.",
    );
    for (let step = 0; step < 11; step++) {
      steer(tab.cabinet, "right");
      await tab.settle();
    }
    assertStringIncludes(tab.words, "NEW 12 OF 12 DOTS 1 By M1. 100% of 1 cleared it. Record 0:02");
    await tab.press("c");
    assertStringIncludes(tab.words, "MOST PLAYED 1 OF 12 DOTS 1 ");
    await tab.press("Enter");
    await tab.wait();
    await tab.play("BOB");
    await tab.agree();
    assertStringIncludes(tab.words, "RANK 2");
  });

  // Another player has no such button, and then finds that the maze has no board.
  it("can be unpublished by their maker", async () => {
    await using server = await startSharing();
    const maker = cleared(server);
    await publishAs(maker, "Lane");
    const own = new ServerTab(server, { storage: maker.host.storage });
    const other = new ServerTab(server);
    for (const tab of [own, other, own, other]) await tab.press("c");
    assert(!labels(other.cabinet).includes("Unpublish…"));
    await own.press("Delete");
    own.host.answerYes();
    await own.settle();
    assertStringIncludes(own.cabinet.scene.speech(), "No maze has been published yet");
    await other.press("Enter");
    await other.wait();
    assertEquals(other.client.boardOf(WIN), null);
  });

  // Enter on the empty list tries again.
  it("say when the server is away", async () => {
    await using server = await startSharing();
    await publish(server);
    const tab = new ServerTab(server, { away: true });
    await tab.press("c");
    await tab.press("c");
    assertEquals(tab.cabinet.scene.speech(), "New mazes. The server cannot be reached.");
    tab.away = false;
    await tab.press("Enter");
    assertStringIncludes(tab.words, "NEW 1 OF 1");
  });
});
