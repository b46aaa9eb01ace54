import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CONTROLS } from "../../src/browser/input/keymap.ts";
import { EditorMachine } from "../../src/cabinets/editor/editor_machine.ts";
import { ghostMachine } from "../../src/cabinets/ghost.ts";
import type { Machine, Page } from "../../src/cabinets/machine.ts";
import { PigMachine } from "../../src/cabinets/pig/pig_machine.ts";
import { wakaMachine } from "../../src/cabinets/waka.ts";
import { DIRECTIONS } from "../../src/waka/grid.ts";
import { World } from "../net/world.ts";
import { FakeVenue, tickFor } from "../support/venue.ts";
import { levelOf } from "../support/waka.ts";
import { Tab } from "./online_support.ts";

const PRESSES = 400;
const SHORT_GAME = { name: "Short", source: levelOf(".#g____..p", { lives: 1 }) };

/** Gives a cabinet, its venue, and a way to let a second pass. */
type SetUp = (world: World) => [Machine, FakeVenue, () => void];

const alone = (make: (venue: FakeVenue) => Machine): SetUp => () => {
  const venue = new FakeVenue();
  const machine = make(venue);
  return [machine, venue, () => tickFor(machine, 60)];
};

const CABINETS: Record<string, SetUp> = {
  "Waka Waka": alone(wakaMachine),
  "Be the Ghost": alone(ghostMachine),
  "Pig": alone((venue) => new PigMachine(venue)),
  "Maze Maker": alone((venue) => new EditorMachine(venue)),
  "Waka & Ms. Waka": (world) => {
    const tab = new Tab(world);
    return [tab.machine, tab.venue, () => tab.wait()];
  },
};

/** A button whose key, gamepad button or label another has taken can never be pressed that way. */
function assertReachable(page: Page): void {
  const buttons = page.buttons();
  const ways = buttons.flatMap(({ keys, pad, label }) => [...keys, `pad ${pad}`, `label ${label}`]);
  assert(buttons.every(({ pad }) => pad && pad !== "Start" && pad !== "Select"), page.speech());
  assertEquals(ways, [...new Set(ways)], page.speech());
  // The options can move only the keys that they list, and would give any other away.
  const unlisted = buttons.flatMap(({ keys }) => keys).filter((key) =>
    !CONTROLS.has(key) && !key.startsWith("Ctrl+")
  );
  assertEquals(unlisted, [], page.speech());
}

describe("someone who presses buttons at random", () => {
  for (const [title, setUp] of Object.entries(CABINETS)) {
    // Seeded. A short maze is brought now and then, so that the pages after a game are met too.
    it(`finds every button of ${title} on each device, and no damaged data`, () => {
      const world = new World();
      const pick = <T>(items: readonly T[]): T => items[Math.floor(world.random.fraction() * items.length)];
      const [machine, venue, wait] = setUp(world);
      machine.arrive();
      for (let press = 0; press < PRESSES; press++) {
        if (press % 100 === 50) machine.open?.({ maze: SHORT_GAME, start: true });
        for (let seconds = pick([0, 1, 4]); seconds > 0; seconds--) wait();
        assertReachable(machine.page);
        const button = pick([...machine.page.buttons(), null]);
        if (button) button.press();
        else machine.page.steer?.({ hand: 0, dir: pick(DIRECTIONS), repeat: false });
        button?.release?.();
        if (venue.question && pick([true, false])) venue.answerYes();
        venue.question = null;
      }
      assertEquals(venue.troubles, []);
    });
  }
});
