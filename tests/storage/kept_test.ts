import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Options } from "../../src/browser/options.ts";
import { EditorMachine } from "../../src/cabinets/editor/editor_machine.ts";
import { PigMachine } from "../../src/cabinets/pig/pig_machine.ts";
import { wakaMachine } from "../../src/cabinets/waka.ts";
import { restoreBackup } from "../../src/storage/backup.ts";
import { tableFor } from "../../src/storage/scores.ts";
import { FakeVenue } from "../support/venue.ts";
import kept from "./kept.json" with { type: "text" };

describe("data stored in version 1 of each format", () => {
  // Never regenerate kept.json: it stands for what players already have.
  it("opens whole", () => {
    const { store, storage } = new FakeVenue();
    assertEquals(restoreBackup(store, kept, () => false), { added: 7, kept: 0 });
    const venue = new FakeVenue(storage);

    const maze = venue.mazes.list().at(-1)!;
    assertEquals([maze.name, maze.source.rows], ["Kept", ["777p"]]);
    assertEquals(
      venue.scores.best(tableFor(maze.source, "")).map(({ initials, score }) => [initials, score]),
      [["ADA", 30]],
    );
    assertEquals(wakaMachine(venue).facts(), {
      phase: "playing",
      score: 10,
      lives: 3,
      held: "paused",
      tick: 140,
    });

    const { fieldOfView, keys } = new Options(venue.store, {}).values;
    assertEquals([fieldOfView, keys], [75, { p: { code: "KeyI", name: "I" } }]);

    const { pigScores, pigRisk } = new PigMachine(venue).facts();
    assertEquals([pigScores, pigRisk], ["0,25", 20]);

    const editor = new EditorMachine(venue);
    editor.arrive();
    editor.page.steer!({ hand: 0, dir: "up", repeat: false });
    assertEquals([editor.facts().cursor, editor.facts().tile], ["14,17", "1"]);
    assertEquals(venue.troubles, []);
  });
});
