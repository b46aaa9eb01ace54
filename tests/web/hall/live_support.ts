import type { Visitor } from "../../../src/core/world/mod.ts";
import type { CabinetGame } from "../../../src/engine/scenes/mod.ts";
import { LiveScreen } from "../../../src/web/hall/live_screen.ts";
import type { HallPresence, ScreenFeed } from "../../../src/web/hall/presence.ts";

const CABINET = "cabinet";

/** Someone at the cabinet's controls. */
export const ANN: Visitor = {
  id: 1,
  initials: "ANN",
  colour: 0,
  hat: "",
  pose: { x: 0, z: 0, yaw: 0, pitch: 0 },
  cabinet: CABINET,
  rank: 0,
  away: false,
  waiting: false,
  emote: null,
};

/** A hall that passes Ann's feed on at once, as JSON, and keeps so many characters of it. */
export class FakeRelay implements HallPresence {
  visitors = [ANN];
  feed: { visitor: number; entries: unknown[] } | null = null;
  /** All that was ever sent. */
  sent = "";
  starts = 0;
  #kept = 0;

  readonly ownScreen: HallPresence["ownScreen"] = {
    start: (entry) => {
      this.starts++;
      this.#kept = 0;
      this.feed = { visitor: ANN.id, entries: [] };
      return this.ownScreen.append(entry);
    },
    append: (entry) => {
      const text = JSON.stringify(entry);
      if (!this.feed || (this.#kept += text.length) > this.limit) return false;
      this.sent += text;
      this.feed.entries.push(JSON.parse(text));
      return true;
    },
    stop: () => void (this.feed = null),
  };

  constructor(private readonly limit = 24_000) {}

  screen(): ScreenFeed | null {
    return this.feed;
  }
}

/** A game in the hall, with its feeds' code loaded. */
export async function inHall(game: CabinetGame, relay: FakeRelay, attended: boolean): Promise<LiveScreen> {
  const { ownScreen } = relay;
  const presence: HallPresence = {
    get visitors() {
      return relay.visitors;
    },
    ownScreen: attended ? ownScreen : new FakeRelay().ownScreen,
    screen: () => attended ? null : relay.screen(),
  };
  const screen = new LiveScreen(CABINET, game, presence, false);
  screen.tick(false);
  await game.feeds?.();
  await new Promise((resolve) => setTimeout(resolve));
  if (attended) screen.enter();
  return screen;
}

/** Runs several pages' cabinets together, for some ticks or until something holds. */
export function runAll(cabinets: readonly CabinetGame[], until: number | (() => unknown)): void {
  for (let tick = 0; typeof until === "number" ? tick < until : !until(); tick++) {
    if (tick === 50_000) throw new Error(`Never reached: ${until}`);
    for (const cabinet of cabinets) cabinet.tick(true);
  }
}
