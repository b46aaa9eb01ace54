import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { EditorGame } from "../../../src/cabinets/editor/game.ts";
import { tableFor } from "../../../src/cabinets/maze/high_scores.ts";
import { followLastReplay } from "../../../src/cabinets/maze/replay_sharing.ts";
import { PigCabinetGame } from "../../../src/cabinets/pig/game.ts";
import { wakaGame } from "../../../src/cabinets/waka/game.ts";
import { playbackOf } from "../../../src/core/waka/marathon/replays.ts";
import type { AnyReplay } from "../../../src/core/waka/replay/replay.ts";
import { describeImport, restoreBackup } from "../../../src/engine/storage/backup.ts";
import { Options } from "../../../src/web/options.ts";
import { FakeHost } from "../../support/cabinet.ts";
import kept from "./kept.json" with { type: "text" };
import keptReplay from "./kept_replay.json" with { type: "text" };
import keptSetup from "./kept_setup.json" with { type: "text" };

describe("data stored in version 1 of each format", () => {
  // Never regenerate kept.json: it stands for what players already have.
  it("opens whole", () => {
    const importer = new FakeHost();
    new Options(importer.store, {});
    wakaGame(importer);
    new PigCabinetGame(importer);
    new EditorGame(importer);
    assertEquals(describeImport(restoreBackup(importer.store, kept)), "Records imported: 7.");
    const host = new FakeHost(importer.storage);

    const maze = host.mazes.list().at(-1)!;
    assertEquals({ name: maze.name, rows: maze.source.rows }, { name: "Kept", rows: ["777p"] });
    assertEquals(
      host.scores.best(tableFor(maze.source, "")).map(({ initials, score }) => ({ initials, score })),
      [{ initials: "ADA", score: 30 }],
    );
    assertEquals(wakaGame(host).dataset(), {
      phase: "playing",
      score: 10,
      lives: 3,
      held: "paused",
      tick: 140,
    });

    const { fieldOfView, keys } = new Options(host.store, {}).values;
    assertEquals({ fieldOfView, keys }, { fieldOfView: 75, keys: { p: { code: "KeyI", name: "I" } } });

    const { pigScores, pigRisk } = new PigCabinetGame(host).dataset();
    assertEquals({ pigScores, pigRisk }, { pigScores: "0,25", pigRisk: 20 });

    const editor = new EditorGame(host);
    editor.enter();
    editor.scene.steer!({ stick: 0, dir: "up", repeat: false });
    const { cursor, tile } = editor.dataset();
    assertEquals({ cursor, tile }, { cursor: "14,17", tile: "1" });
    assertEquals(host.problems, []);
  });

  // The sample of a kind that came later than kept.json. Never regenerate it either.
  it("opens the last replay", () => {
    const { store, records } = new FakeHost();
    const offered: AnyReplay[] = [];
    followLastReplay({ records }, (replay) => offered.push(replay));
    assertEquals(describeImport(restoreBackup(store, keptReplay)), "Records imported: 1.");
    const { phase, tick } = playbackOf(offered[0]).seek(Infinity);
    assertEquals({ name: offered[0].name, phase, tick }, { name: "Kept", phase: "won", tick: 200 });
  });

  // The same goes for this sample.
  it("opens a cabinet's setup", () => {
    const host = new FakeHost();
    const waka = wakaGame(host);
    assertEquals(describeImport(restoreBackup(host.store, keptSetup)), "Records imported: 1.");
    waka.enter();
    assertStringIncludes(waka.scene.speech(), "Kept");
  });
});
