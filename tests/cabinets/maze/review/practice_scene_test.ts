import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import type { GameOptions } from "../../../../src/core/waka/start.ts";
import type { CabinetGame } from "../../../../src/engine/scenes/scene.ts";
import { IDLE } from "../../../core/waka/bot/mazes.ts";
import { replayOf } from "../../../core/waka/coach/games.ts";
import { pressKey, tickFor, tickUntil } from "../../../support/cabinet.ts";
import { playing, steer, texts, untilPhase } from "../support.ts";
import { openWith, RING, watching } from "./support.ts";

function ringReplay(options: GameOptions = {}) {
  return replayOf(buildLevel(RING.source), [IDLE, IDLE], options);
}

async function tryingFirstCatch(options: GameOptions = {}) {
  const opened = watching(ringReplay(options));
  await openWith(opened.cabinet, "r");
  pressKey(opened.cabinet, "Enter");
  return opened;
}

/** Runs anticlockwise round the ring, pressing each key well before its corner. */
function runRound(cabinet: CabinetGame): void {
  for (const [dir, ticks] of [["down", 10], ["right", 185]] as const) {
    steer(cabinet, dir);
    tickFor(cabinet, ticks);
  }
}

async function takingOver(tick: number, options: GameOptions = {}) {
  const opened = watching(ringReplay(options));
  tickFor(opened.cabinet, tick);
  await openWith(opened.cabinet, "t");
  return opened;
}

describe("trying an escape", () => {
  // The last moment is a few ticks before the catch, so nobody could react in time if it did not wait.
  it("waits for the first push, and says when the catch has been outlived", async () => {
    const { cabinet } = await tryingFirstCatch();
    const start = cabinet.dataset();
    tickFor(cabinet, 100);
    assertEquals(cabinet.dataset(), start);
    assertEquals(cabinet.scene.speech(), "Practice, try 1. Go down, right. Steer to start");
    runRound(cabinet);
    assert(texts(cabinet).includes("ESCAPED! PLAY ON"));
  });

  // No key is needed to try again, and no life is used up.
  it("starts again after a catch", async () => {
    const { cabinet } = await tryingFirstCatch();
    const start = cabinet.dataset();
    steer(cabinet, "left");
    untilPhase(cabinet, "caught");
    assertEquals(cabinet.scene.speech(), "Caught");
    tickFor(cabinet, 60);
    assertEquals(cabinet.dataset(), start);
    assert(texts(cabinet).includes("NO SCORE  TRY 2"));
  });

  // It never goes back into READY, which ends at tick 120.
  it("can start earlier", async () => {
    const { cabinet } = await tryingFirstCatch();
    const start = Number(cabinet.dataset().tick);
    pressKey(cabinet, ",");
    assertEquals(cabinet.dataset().tick, start - 60);
    for (let press = 0; press < 10; press++) pressKey(cabinet, ",");
    assertEquals(cabinet.dataset().tick, 120);
    assert(texts(cabinet).some((text) => text.startsWith("FOLLOW THE DOTS")));
  });

  // The ghost's player pressed nothing, and a bot in that seat would not keep to the same way.
  it("keeps the other seat to its recorded keys", async () => {
    const { cabinet } = await tryingFirstCatch({ ghost: 0 });
    runRound(cabinet);
    assertEquals(cabinet.dataset().practice, "escaped");
  });
});

describe("taking over a replay", () => {
  // Lives are used as in a game, and the replay waits where it was.
  it("plays on from the tick on the screen to a result", async () => {
    const { cabinet } = await takingOver(133);
    assertEquals(cabinet.dataset(), { phase: "playing", lives: 2, practice: "waiting", tick: 133 });
    pressKey(cabinet, "Enter");
    untilPhase(cabinet, "lost");
    assert(texts(cabinet).includes("GAME OVER"));
    pressKey(cabinet, "Enter");
    assertEquals(cabinet.dataset().tick, 133);
    pressKey(cabinet, "Backspace");
    assertEquals({ held: cabinet.dataset().held, tick: cabinet.dataset().tick }, {
      held: "paused",
      tick: 133,
    });
  });

  // There is nothing to steer in a result.
  it("goes back from the end to before the last catch", async () => {
    const { cabinet } = await takingOver(5000);
    const { phase, lives } = cabinet.dataset();
    assertEquals({ phase, lives }, { phase: "playing", lives: 1 });
  });

  // Half speed takes twice the ticks, and a held stick does not end a pause.
  it("keeps to the game speed, and pauses", async () => {
    const { cabinet, host } = await takingOver(120);
    host.gameSpeed = 0.5;
    steer(cabinet, "right");
    tickFor(cabinet, 20);
    assert(cabinet.soundLoop!());
    cabinet.exit();
    cabinet.scene.steer!({ stick: 0, dir: "left", repeat: true });
    tickFor(cabinet, 20);
    assertEquals(cabinet.dataset(), { phase: "playing", lives: 2, practice: "paused", tick: 130 });
  });

  // One person takes either seat against or beside a bot, or two take both.
  it("offers each side of a game with two seats", async () => {
    const sidesOf = async (options: GameOptions) => {
      const { cabinet } = await takingOver(0, options);
      return [0, 1, 2].map(() => {
        const side = texts(cabinet).find((text) => text.startsWith("PLAYING AS "))!.slice(11);
        pressKey(cabinet, "c");
        return side;
      });
    };
    assertEquals(await sidesOf({ players: 2 }), ["WAKA", "MS. WAKA", "WAKA / MS. WAKA"]);
    assertEquals(await sidesOf({ ghost: 0 }), ["THE GHOST", "WAKA", "GHOST / WAKA"]);
  });

  // In the replay Waka stands idle and loses. The bot clears the ring, which the ghost's player loses by.
  it("gives the other seat to a bot", async () => {
    const { cabinet } = await takingOver(0, { ghost: 0 });
    pressKey(cabinet, "Enter");
    tickUntil(cabinet, () => texts(cabinet).includes("GAME OVER"));
    assert(Number(cabinet.dataset().lives) > 0);
  });

  // A game is paused behind the replay, and another's score and replay are stored.
  it("changes nothing that is stored", async () => {
    const { cabinet, host } = playing(RING);
    untilPhase(cabinet, "lost");
    pressKey(cabinet, "Enter");
    pressKey(cabinet, "n");
    pressKey(cabinet, "Enter");
    tickFor(cabinet, 200);
    cabinet.open!({ replay: ringReplay() });
    const before = { stored: new Map(host.storage.items), lastReplay: host.lastReplay };
    assert(before.stored.has("waka-arcade/match/waka") && before.stored.has("waka-arcade/replay/last"));
    await openWith(cabinet, "t");
    steer(cabinet, "right");
    untilPhase(cabinet, "lost");
    cabinet.exit();
    assertEquals({ stored: host.storage.items, lastReplay: host.lastReplay }, before);
  });
});
