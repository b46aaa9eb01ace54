import { MarathonGame } from "../../../src/cabinets/marathon/game.ts";
import { RunPlayScene } from "../../../src/cabinets/marathon/play_scene.ts";
import { MarathonBot } from "../../../src/core/waka/marathon/bot.ts";
import type { RunMatch } from "../../../src/cabinets/marathon/match.ts";
import type { RunGame } from "../../../src/core/waka/mod.ts";
import { FakeHost, pressKey, tickFor, tickUntil } from "../../support/cabinet.ts";
import { steer } from "../maze/support.ts";

/** The cabinet, with someone at its title screen. */
export function atTitle(host = new FakeHost()) {
  const cabinet = new MarathonGame(host);
  cabinet.enter();
  return { cabinet, host };
}

/** The cabinet at the first tick of a run: an endless one with Enter, or the daily one with G. */
export function running(key = "Enter", host = new FakeHost()) {
  const opened = atTitle(host);
  pressKey(opened.cabinet, key);
  return opened;
}

/** The run on the screen. */
export function matchOf({ scene }: MarathonGame): RunMatch {
  if (scene instanceof RunPlayScene) return scene.match;
  throw new Error("No run is on the screen.");
}

/** Steers as the hard bot would until a state is reached. Between stages it presses `choice`. */
export function playUntil(cabinet: MarathonGame, reached: (game: RunGame) => unknown, choice = "h"): void {
  const match = matchOf(cabinet);
  const bot = new MarathonBot(match.marathon);
  tickUntil(cabinet, () => {
    if (reached(match.game)) return true;
    if (match.over) throw new Error(`The run ended before: ${reached}`);
    if (match.game.phase === "choosing") return !pressKey(cabinet, choice);
    const key = bot.press(match.game);
    if (key) steer(cabinet, key);
  });
}

/** Clears the stage, and waits until the cards can be used. */
export function clearStage(cabinet: MarathonGame): void {
  playUntil(cabinet, ({ phase }) => phase === "choosing");
  tickFor(cabinet, 30);
}

/** Lets the run end with no more steering, and finishes any initials. */
export function giveUp(cabinet: MarathonGame): void {
  tickUntil(cabinet, () => matchOf(cabinet).over);
  if (cabinet.scene.field) pressKey(cabinet, "Enter");
}
