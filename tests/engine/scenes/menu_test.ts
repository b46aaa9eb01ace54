import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Direction } from "../../../src/core/shared/mod.ts";
import { cycle, type MenuRow, MenuScene } from "../../../src/engine/scenes/mod.ts";
import { FakeHost, painted } from "../../support/cabinet.ts";

class TestMenu extends MenuScene {
  lives = 3;
  starts = 0;
  canStart = true;

  constructor(host = new FakeHost()) {
    super(host, { top: 100, rowHeight: 40, colour: 0xffff00 });
  }

  push(dir: Direction, repeat = false): string {
    this.steer({ stick: 0, dir, repeat });
    return this.speech();
  }

  protected rows(): MenuRow[] {
    const lives = { label: "LIVES", value: `${this.lives}`, change: (by: number) => this.lives += by };
    return this.canStart ? [lives, { label: "START", choose: () => this.starts++ }] : [lives];
  }
}

describe("a menu scene", () => {
  // Left and right do nothing, in silence, on a row with no value.
  it("moves round its rows and steps their values with the stick", () => {
    const host = new FakeHost();
    const menu = new TestMenu(host);
    const spoken = (["right", "up", "left", "down", "left"] as const).map((dir) => menu.push(dir));
    assertEquals(spoken, ["LIVES: 4", "START", "START", "LIVES: 4", "LIVES: 3"]);
    assertEquals(host.sounds.length, 4);
  });

  // A stick that is still held from the last scene sends only repeats.
  it("ignores repeats until the stick has been pushed here", () => {
    const menu = new TestMenu();
    const held = menu.push("right", true);
    menu.push("right");
    assertEquals({ held, pushed: menu.push("right", true) }, { held: "LIVES: 3", pushed: "LIVES: 5" });
  });

  // One button must be enough to work a menu.
  it("steps a value or chooses a row on Select", () => {
    const menu = new TestMenu();
    menu.buttons()[0].press();
    menu.push("down");
    menu.buttons()[0].press();
    assertEquals({ lives: menu.lives, starts: menu.starts }, { lives: 4, starts: 1 });
  });

  // The left arrow, the second row, and then above and below all rows.
  it("takes taps on arrows and rows, and none beside them", () => {
    const menu = new TestMenu();
    for (const y of [100, 140, 20, 300]) menu.point({ phase: "down", x: 220, y, secondary: false });
    assertEquals({ lives: menu.lives, starts: menu.starts }, { lives: 2, starts: 1 });
  });

  // Rows may come and go while it shows.
  it("moves to the last row when the current one goes", () => {
    const menu = new TestMenu();
    menu.push("down");
    menu.canStart = false;
    assertEquals({ speech: menu.speech(), texts: painted(menu).texts }, {
      speech: "LIVES: 3",
      texts: ["LIVES", "3"],
    });
  });
});

describe("cycle", () => {
  // Past either end.
  it("wraps round", () => {
    const items = ["a", "b", "c"];
    assertEquals({ next: cycle(items, "c"), previous: cycle(items, "a", -1) }, { next: "a", previous: "c" });
  });
});
