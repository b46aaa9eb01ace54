import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { EditorGame } from "../../src/cabinets/editor/game.ts";
import { ghostGame } from "../../src/cabinets/ghost/game.ts";
import { MarathonGame } from "../../src/cabinets/marathon/game.ts";
import { PigCabinetGame } from "../../src/cabinets/pig/game.ts";
import { wakaGame } from "../../src/cabinets/waka/game.ts";
import { DIRECTIONS } from "../../src/core/shared/directions.ts";
import type { CabinetGame, Scene } from "../../src/engine/scenes/scene.ts";
import { CONTROLS } from "../../src/web/input/keymap.ts";
import { World } from "../net/world.ts";
import { FakeHost, tickFor } from "../support/cabinet.ts";
import { levelOf } from "../support/waka.ts";
import { Tab } from "./online/support.ts";

const PRESSES = 400;
const SHORT_GAME = { name: "Short", source: levelOf(".#g____..p", { lives: 1 }) };

/** Gives a cabinet, its host, and a way to let a second pass. */
type SetUp = (world: World) => [CabinetGame, FakeHost, () => void];

const alone = (make: (host: FakeHost) => CabinetGame): SetUp => () => {
  const host = new FakeHost();
  const cabinet = make(host);
  return [cabinet, host, () => tickFor(cabinet, 60)];
};

const CABINETS: Record<string, SetUp> = {
  "Waka Waka": alone(wakaGame),
  "Be the Ghost": alone(ghostGame),
  "Waka Marathon": alone((host) => new MarathonGame(host)),
  "Pig": alone((host) => new PigCabinetGame(host)),
  "Maze Maker": alone((host) => new EditorGame(host)),
  "Waka & Ms. Waka": (world) => {
    const tab = new Tab(world);
    return [tab.cabinet, tab.host, () => tab.wait()];
  },
};

/** A button whose key, gamepad button or label another has taken can never be pressed that way. */
function assertReachable(scene: Scene): void {
  const buttons = scene.buttons();
  const ways = buttons.flatMap(({ keys, pad, label }) => [...keys, `pad ${pad}`, `label ${label}`]);
  assert(buttons.every(({ pad }) => pad && pad !== "Start" && pad !== "Select"), scene.speech());
  assertEquals(ways, [...new Set(ways)], scene.speech());
  // The options can move only the keys that they list, and would give any other away.
  const unlisted = buttons.flatMap(({ keys }) => keys).filter((key) =>
    !CONTROLS.has(key) && !key.startsWith("Ctrl+")
  );
  assertEquals(unlisted, [], scene.speech());
}

describe("someone who presses buttons at random", () => {
  for (const [title, setUp] of Object.entries(CABINETS)) {
    // Seeded. A short maze is brought now and then, so that the scenes after a game are met too.
    it(`finds every button of ${title} on each device, and no damaged data`, () => {
      const world = new World();
      const pick = <T>(items: readonly T[]): T => items[Math.floor(world.random.fraction() * items.length)];
      const [cabinet, host, wait] = setUp(world);
      cabinet.enter();
      for (let press = 0; press < PRESSES; press++) {
        if (press % 100 === 50 && !(cabinet instanceof MarathonGame)) {
          cabinet.open?.({ maze: SHORT_GAME, start: true });
        }
        for (let seconds = pick([0, 1, 4]); seconds > 0; seconds--) wait();
        assertReachable(cabinet.scene);
        const button = pick([...cabinet.scene.buttons(), null]);
        if (button) button.press();
        else cabinet.scene.steer?.({ stick: 0, dir: pick(DIRECTIONS), repeat: false });
        button?.release?.();
        if (host.question && pick([true, false])) host.answerYes();
        host.question = null;
      }
      assertEquals(host.problems, []);
    });
  }
});
