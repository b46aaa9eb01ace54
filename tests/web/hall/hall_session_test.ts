import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { times } from "../../../src/core/shared/mod.ts";
import { HallWorld } from "../../net/hall/support.ts";

describe("a tab's hall session", () => {
  // After a reload the 33rd is back with the 34th, though the first hall has room by then.
  it("overflows into the next public hall", () => {
    const world = new HallWorld();
    const visitors = times(34, () => world.visit("", null));
    const counts = () => [1, 32].map((at) => visitors[at].names.length);
    world.run(500);
    assertEquals(counts(), [32, 2]);
    visitors[0].alone = true;
    world.run(500);
    visitors[32].reload(true);
    world.run(1000);
    assertEquals(counts(), [31, 2]);
  });

  // It never falls back on a public hall.
  it("waits for a place in a full private hall", () => {
    const world = new HallWorld();
    const visitors = times(33, () => world.visit());
    const last = visitors[32];
    assertEquals({ reason: last.session.trouble?.reason, names: last.names }, { reason: "full", names: [] });
    visitors[0].frozen = true;
    visitors[0].network.cut();
    world.run(31_000);
    assertEquals({ trouble: last.session.trouble, people: last.names.length }, { trouble: null, people: 32 });
  });

  // The server still holds the old connection when the new one comes.
  it("leaves no second figure after a reload", () => {
    const world = new HallWorld();
    const [ann, bob] = ["ANN", "BOB"].map((initials) => world.visit(initials));
    bob.reload(false);
    const most = Math.max(...times(50, () => {
      world.run(20);
      return ann.names.length;
    }));
    assertEquals({ most, names: bob.names }, { most: 2, names: ["ANN", "BOB"] });
  });

  // Browsers copy a tab's storage with it, so two tabs have one token at first.
  it("takes a new token when a copy of the tab has taken its place", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const copy = world.visit("CPY");
    copy.tab.tabStorage.set("hall/token", ann.tab.tabStorage.get("hall/token"));
    copy.reload(true);
    world.run(5000);
    assertEquals({ names: ann.names.sort(), dials: ann.network.dialledAtMs.length }, {
      names: ["ANN", "CPY"],
      dials: 2,
    });
  });

  // The socket stays open, as when a phone loses its signal.
  it("loses its figure when it falls silent", () => {
    const world = new HallWorld();
    const [ann, bob] = ["ANN", "BOB"].map((initials) => world.visit(initials));
    bob.frozen = true;
    world.run(13_000);
    assertEquals(ann.names, ["ANN"]);
  });

  // A private hall's maker may be away sending the link.
  it("gives up its place while hidden, but only in a public hall", () => {
    const world = new HallWorld();
    const visitors = [world.visit("ANN", null), world.visit("BOB")];
    const namesAfter = (away: boolean, ms: number): string[][] => {
      for (const visitor of visitors) visitor.away = away;
      world.run(ms);
      return visitors.map(({ names }) => names);
    };
    assertEquals(namesAfter(true, 61_000), [[], ["BOB"]]);
    assertEquals(namesAfter(false, 500), [["ANN"], ["BOB"]]);
  });

  // Neither one's reload undoes it.
  it("hides a visitor", () => {
    const world = new HallWorld();
    const [ann, bob] = ["ANN", "BOB", "CAT"].map((initials) => world.visit(initials));
    const shown = () =>
      ann.session.people.filter((one) => ann.session.shows(one)).map(({ initials }) => initials);
    ann.session.setHidden(ann.session.people[1], true);
    for (const visitor of [ann, bob]) visitor.reload(true);
    world.run(600);
    assertEquals(shown(), ["CAT"]);
    ann.session.setHidden(ann.session.people[1], false);
    assertEquals(shown(), ["BOB", "CAT"]);
  });

  // A server that saves nothing says that it has stopped, which ends a game's room for good.
  it("comes back after a server has stopped, and moves between halls", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const bob = world.visit("BOB", null);
    world.manager.stop();
    world.run(500);
    assertEquals({ names: ann.names, reason: ann.session.trouble?.reason }, {
      names: [],
      reason: "stopping",
    });
    bob.session.goTo("CLUB");
    world.run(4000);
    assertEquals(ann.names, ["ANN", "BOB"]);
  });
});
