import { assertEquals } from "@std/assert";
import { afterAll, beforeAll, describe, it } from "@std/testing/bdd";
import { CameraRig, TABLE_SEAT } from "../../../src/room/camera/camera_rig.ts";
import type { Usable } from "../../../src/room/mod.ts";
import { Cabinet } from "../../../src/web/cabinet.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import type { FrameRenderer } from "../../../src/web/frame_renderer.ts";
import { Navigation } from "../../../src/web/navigation.ts";
import { openTable } from "../../../src/web/table/table_presenter.ts";
import { IDLE, MAIN } from "../../core/waka/bot/mazes.ts";
import { replayOf } from "../../core/waka/coach/games.ts";
import { ATLAS } from "../../room/table/support.ts";
import { FakeHost } from "../../support/cabinet.ts";

/** The real cabinets, navigation and camera rig, with no renderer. The player is at Waka Waka. */
async function arcade() {
  const cabinets = CABINETS.map((definition) => new Cabinet(definition, new FakeHost()));
  const rig = new CameraRig(CABINETS);
  const usables: Usable[] = [];
  const room = { rig, usables, add() {}, usableAhead: () => usables[0] };
  const fake = {
    room,
    flat: false,
    canvas: { width: 800, height: 600 },
    screenRenderer: { atlas: ATLAS },
    layOut() {},
  };
  const view = fake as unknown as FrameRenderer;
  const navigation = new Navigation(cabinets, view, { onStop() {}, onWalk() {}, openMenu() {} });
  const settings = { reducedMotion: false };
  await Promise.all(cabinets.filter(({ id }) => id === "marathon").map((cabinet) => cabinet.load()));
  await navigation.stepUp("waka", true);
  const table = await openTable({ view, navigation, cabinets, settings });
  const play = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) navigation.cabinet.tick(true, false);
    table.update(ticks / 60, 0);
  };
  const press = (key: string) => {
    navigation.buttons().find(({ keys }) => keys.includes(key))!.press();
    play(0);
  };
  const status = () => {
    const { held, tick } = navigation.cabinet.withGame((game) => game.dataset())!;
    return { seat: rig.seat, game: navigation.cabinet.id, held, tick: tick ?? 0 };
  };
  const labels = () => navigation.buttons().map(({ label }) => label);
  return { view, navigation, rig, settings, table, cabinets, play, press, status, labels };
}

describe("the table's presenter", () => {
  beforeAll(() => void Object.assign(globalThis, { document: {} }));
  afterAll(() => void Reflect.deleteProperty(globalThis, "document"));

  // It is one game. Each move resumes it from the same tick, after a 3-2-1.
  it("carries a game from the cabinet and back", async () => {
    const { navigation, play, press, status, labels } = await arcade();
    press("Enter");
    play(130);
    press("p");
    assertEquals(labels()[0], "Carry on at the table");
    press("p");
    assertEquals(status(), { seat: TABLE_SEAT, game: "waka", held: "counting", tick: 130 });
    play(100);
    await navigation.stepUp("waka", true, undefined, false);
    assertEquals(status(), { seat: "waka", game: "waka", held: "counting", tick: 140 });
  });

  // The other game waits, paused. Only a game that the table cannot show takes the player away.
  it("changes between Classic and Marathon", async () => {
    const { navigation, table, play, press, status } = await arcade();
    await table.stepUp(true);
    press("Enter");
    play(130);
    press("b");
    assertEquals(status(), { seat: TABLE_SEAT, game: "marathon", held: "title", tick: 0 });
    press("b");
    assertEquals(status(), { seat: TABLE_SEAT, game: "waka", held: "counting", tick: 130 });
    await navigation.stepUp("mazes");
    assertEquals({ seat: status().seat, atTable: navigation.atTable }, { seat: "mazes", atTable: false });
  });

  // A visitor's game comes before the demo, and the player's own before both.
  it("offers the game that it mirrors", async () => {
    const { navigation, cabinets, play, press, status, labels } = await arcade();
    press("p");
    const offers = [labels()[0]];
    cabinets.find(({ id }) => id === "marathon")!.wrapGame((game) =>
      Object.assign(game, { stepUpLabel: "Watch ABC" })
    );
    offers.push(labels()[0]);
    press("e");
    const watched = status().game;
    await navigation.stepUp("waka");
    press("Enter");
    play(130);
    await navigation.stepUp("marathon");
    press("p");
    press("e");
    assertEquals({ offers, watched, own: status().game }, {
      offers: ["Play at the table", "Watch ABC at the table"],
      watched: "marathon",
      own: "waka",
    });
  });

  // The camera comes up by itself when the replay closes.
  it("offers the corridor in a replay, but not with reduced motion or a headset", async () => {
    const { navigation, rig, settings, table, play, press, labels } = await arcade();
    const offered = () => labels().includes("Corridor");
    await table.stepUp(true);
    const inTitle = offered();
    navigation.cabinet.withGame((game) => game.open?.({ replay: replayOf(MAIN, [IDLE]) }));
    settings.reducedMotion = true;
    const reduced = offered();
    settings.reducedMotion = false;
    rig.headset = { head: rig.pose, hands: [] };
    const worn = offered();
    rig.headset = null;
    press("c");
    play(60);
    const down = table.roaming && rig.pose.y < 0.9;
    press("Backspace");
    play(60);
    assertEquals({ inTitle, reduced, worn, down, up: !table.roaming && rig.pose.y > 2 }, {
      inTitle: false,
      reduced: false,
      worn: false,
      down: true,
      up: true,
    });
  });

  // The options may be open over the game, so it must not run on.
  it("goes to the cabinet, paused, when the room is switched off", async () => {
    const { view, table, play, press, status } = await arcade();
    await table.stepUp(true);
    press("Enter");
    play(130);
    view.flat = true;
    play(0);
    assertEquals(status(), { seat: "waka", game: "waka", held: "paused", tick: 130 });
  });
});
