import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { decodeMaze } from "../../src/waka/files/link.ts";
import { BUILT_IN_MAZES } from "../../src/waka/mazes/built_in.ts";
import { FakeStorage, tickFor } from "../support/venue.ts";
import { cellSpot, Maker } from "./editor_support.ts";

const ROOM = ["6111115", "2p07002", "4111113"];
const ownRows = (maker: Maker) => maker.own.map(({ source }) => source.rows[1]).sort();

describe("keeping mazes", () => {
  // The stroke is still under way when the tab is hidden, and the maze cannot be played yet.
  it("brings unfinished work back after a reload", () => {
    const maker = Maker.blank().icon("CAN").point("down", ...cellSpot([14, 18]));
    maker.machine.setHidden(true);
    assertEquals(new Maker(maker.storage).facts.tile, "9");
  });

  // Leafing through several mazes, and a reload, still leave the work one undo away.
  it("undoes opening, starting afresh and generating", () => {
    const maker = Maker.blank().icon("CAN").drag([3, 8]);
    const work = maker.draft;
    for (
      const replace of [() => maker.open("Garden"), () => maker.more("New"), () => maker.more("Generate")]
    ) {
      assertNotEquals(replace().draft, work);
      assertEquals(maker.keys("u").draft, work);
    }
    const first = maker.icon("RANDOM").draft;
    assertNotEquals(maker.icon("RANDOM").draft, first);
    assertEquals(new Maker(maker.storage).keys("u").draft, work);
  });

  // A record from a newer version, or a damaged one, is never written over.
  it("leaves a draft that it cannot read alone", () => {
    for (const text of ['{"version":2}', '{"version":1,"data":[{"draft":"{","savedId":null}]}']) {
      const storage = new FakeStorage();
      storage.setItem("waka-arcade/draft/current", text);
      const maker = new Maker(storage).icon("CAN").drag([14, 18]);
      assertEquals([storage.getItem("waka-arcade/draft/current"), maker.venue.troubles], [text, [
        "setAside",
      ]]);
      assertEquals(new Maker(storage).facts.tile, "9");
    }
  });

  // Each tab adds to the other's work, whether it was hidden or stood beside it.
  it("loses nothing to a second tab", () => {
    const first = Maker.blank().icon("CAN");
    const second = new Maker(first.storage).icon("FRUIT").drag([1, 5]);
    first.machine.setHidden(false);
    first.drag([2, 5]);
    tickFor(second.machine, 60);
    assertEquals(second.drag([3, 5]).draft.tiles[5].slice(1, 4), "797");
  });

  // The tie to the saved maze lasts through a reload and a new name.
  it("saves an edited maze in place of its earlier self", () => {
    const maker = Maker.of(ROOM).icon("CAN").drag([2, 1]).icon("SAVE");
    assertEquals(ownRows(maker), ["2p97002"]);
    const later = new Maker(maker.storage).more("Name").fill("Name", "Yours").keys("Backspace").icon("SAVE");
    assertEquals(later.own.map(({ name }) => name), ["Yours"]);
    later.icon("FRUIT").drag([4, 1]).more("Save as a copy");
    assertEquals(ownRows(later), ["2p97002", "2p97702"]);
  });

  // Removing needs no room, so the earlier version must go only once the new one is stored.
  it("keeps the earlier version when the browser cannot store the new one", () => {
    const maker = Maker.of(ROOM).icon("CAN").drag([2, 1]).icon("SAVE");
    maker.storage.setItem = () => JSON.parse("quota");
    maker.icon("FRUIT").drag([4, 1]).icon("SAVE");
    assertEquals(ownRows(new Maker(maker.storage)), ["2p97002"]);
  });

  // Each maze in the history has a tie of its own, even under the same name.
  it("never removes another maze", () => {
    const maker = new Maker().icon("SAVE", "RANDOM", "SAVE");
    const second = maker.draft;
    assertEquals(maker.own.length, 2);
    maker.keys("u").icon("CAN").drag([14, 18]).icon("SAVE");
    assertEquals(maker.own.length, 2);
    assert(maker.own.some(({ source }) => source.rows.join() === second.tiles.join().replaceAll("#", "0")));
    assertEquals(maker.open("Garden").drag([14, 18]).icon("SAVE").own.length, 3);
  });

  // A maze that is edited into the twin of another must not take that one's place.
  it("keeps a maze that another has matched for a while", () => {
    const maker = Maker.of(ROOM).icon("CAN").drag([2, 1]).more("Save as a copy");
    assertStringIncludes(maker.keys("u").icon("SAVE").words, "already");
    assertEquals(ownRows(maker.drag([5, 1]).icon("SAVE")), ["2p07002", "2p07092"]);
  });

  // The link and the map hold the very cells that were opened.
  it("exports an unedited maze unchanged", () => {
    for (const { name, source } of BUILT_IN_MAZES) {
      const [{ link, files: [map, config] }] = new Maker().open(name).more("Share").venue.offers;
      assertEquals(decodeMaze(link!.replace("#maze=", "")), { ok: true, value: { name, source } });
      assertEquals(map.text.trim().split("\n"), source.rows);
      assertEquals(JSON.parse(config.text).map, map.name);
    }
  });
});
