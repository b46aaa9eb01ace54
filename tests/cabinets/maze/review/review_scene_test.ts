import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { NamedMaze } from "../../../../src/core/waka/files/link.ts";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import { IDLE } from "../../../core/waka/bot/mazes.ts";
import { replayOf } from "../../../core/waka/coach/games.ts";
import { painted, pressKey, tickFor, tickUntil } from "../../../support/cabinet.ts";
import { stretches } from "../../../support/waka.ts";
import { labels, mazeOf, playing, steer, texts, untilPhase, WIN } from "../support.ts";
import { openWith, RING, untilAnswered, watching } from "./support.ts";

/** The result of a game in which no key was pressed, with the initials done. */
function finished(maze: NamedMaze) {
  const opened = playing(maze);
  tickUntil(opened.cabinet, () => opened.cabinet.scene.field);
  pressKey(opened.cabinet, "Enter");
  return opened;
}

async function reviewing(maze: NamedMaze, reducedMotion = true) {
  const opened = finished(maze);
  opened.host.reducedMotion = reducedMotion;
  await openWith(opened.cabinet, "r");
  return opened;
}

describe("a review", () => {
  // The screen and a screen reader are told the same, and the route's end is drawn as a ring.
  it("tells of a catch and its last escape", async () => {
    const { cabinet } = await reviewing(RING);
    assertEquals(
      cabinet.scene.speech(),
      "Catch 1 of 2. Plain ghost caught Waka at 0:08. Last escape: 0.15 seconds before. Go down, right.",
    );
    assert(
      texts(cabinet).includes("GO DOWN, RIGHT") && painted(cabinet.scene).sprites.includes("ring"),
    );
  });

  // The parts can also be asked for, and a tap stops one.
  it("plays what happened, holds the last moment, and plays the escape", async () => {
    const { cabinet, host } = await reviewing(RING, false);
    host.sounds.length = 0;
    const parts = Array.from(
      { length: 900 },
      () => (cabinet.tick(true), texts(cabinet), cabinet.dataset().review),
    );
    assertEquals(stretches(parts).map(([part]) => part), ["happened", "moment", "escape", "moment"]);
    assertEquals(host.sounds.filter((sound) => sound === "death"), ["death"]);
    const tap = () => cabinet.scene.point!({ phase: "down", x: 0, y: 0, secondary: false });
    const shown = [() => pressKey(cabinet, "h"), () => pressKey(cabinet, " "), tap, tap]
      .map((act) => (act(), cabinet.dataset().review));
    assertEquals(shown, ["happened", "escape", "moment", "escape"]);
  });

  // Nothing moves until it is asked for.
  it("opens still with reduced motion", async () => {
    const { cabinet } = await reviewing(RING);
    assertEquals({ review: cabinet.dataset().review, moved: cabinet.tick(true) }, {
      review: "moment",
      moved: false,
    });
  });

  // Buttons and the stick both turn, and wrap round.
  it("goes to the next and the previous catch", async () => {
    const { cabinet } = await reviewing(RING);
    const shown = [() => pressKey(cabinet, "."), () => steer(cabinet, "right"), () => pressKey(cabinet, ",")]
      .map((turn) => (turn(), untilAnswered(cabinet), cabinet.dataset().catch));
    assertEquals(shown, [2, 1, 2]);
  });

  // Waka starts in a dead end. Practice is then offered from further back.
  it("says when there was no escape", async () => {
    const { cabinet } = await reviewing(mazeOf(".#g__.p", { lives: 1 }));
    assert(texts(cabinet).includes("NO ESCAPE IN THE LAST FIVE SECONDS"));
    assertEquals(labels(cabinet), ["Try from earlier", "What happened", "Close review"]);
    pressKey(cabinet, "Enter");
    assertEquals(cabinet.dataset().tick, 120);
  });

  // Closing it gives the result back.
  it("says when nobody was caught", async () => {
    const { cabinet } = await reviewing(WIN);
    assert(texts(cabinet).includes("NO CATCHES") && cabinet.scene.speech().includes("nobody was caught"));
    pressKey(cabinet, "Backspace");
    assert(texts(cabinet).includes("YOU WIN"));
  });

  // A double tap opens one review, and so does none if the player has walked off while it loaded.
  it("opens once, and only for a player who is still there", async () => {
    const { cabinet } = finished(RING);
    const result = cabinet.scene;
    await Promise.all([openWith(cabinet, "r"), openWith(cabinet, "r")]);
    pressKey(cabinet, "Backspace");
    assert(cabinet.scene === result);
    const opening = openWith(cabinet, "r");
    cabinet.exit();
    await opening;
    assert(cabinet.scene === result);
  });

  // The browser's Back button closes the replay with all that covers it.
  it("opens in a replay at the catch that comes next", async () => {
    const { cabinet } = watching(replayOf(buildLevel(RING.source), [IDLE]));
    untilPhase(cabinet, "caught");
    tickFor(cabinet, 1);
    await openWith(cabinet, "r");
    assertEquals(cabinet.dataset().catch, 2);
    pressKey(cabinet, "Enter");
    cabinet.closeReplay!();
    assertEquals(cabinet.dataset().held, "title");
  });
});
