import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { decodeAnyReplayFile } from "../../../src/core/waka/replay/format.ts";
import { Playback } from "../../../src/core/waka/replay/playback.ts";
import { pressKey, tickFor, tickUntil } from "../../support/cabinet.ts";
import { seated, steer, texts, untilPhase } from "./support.ts";

describe("replays", () => {
  function finishedReplay() {
    const { cabinet, host } = seated();
    steer(cabinet, "right");
    for (const dir of ["up", "left", "down", "right"] as const) {
      tickFor(cabinet, 90);
      steer(cabinet, dir);
    }
    const rewind = pressKey(cabinet, "Backspace");
    tickFor(cabinet, 60);
    rewind.release!();
    steer(cabinet, "left");
    untilPhase(cabinet, "lost");
    pressKey(cabinet, "v");
    const decoded = decodeAnyReplayFile(host.offers[0].files[0].text);
    assert(decoded.ok && "source" in decoded.value);
    return { cabinet, replay: decoded.value };
  }

  // What was taken back by a rewind is not in the replay.
  it("end as the game did", () => {
    const { cabinet, replay } = finishedReplay();
    const { phase, players } = new Playback(replay).seek(replay.ticks);
    assertEquals({ phase, score: players[0].score }, { phase: "lost", score: cabinet.dataset().score });
  });

  // Up doubles the speed, right skips five seconds, and the step keys pause.
  it("can be paused, stepped, sped up and sought", () => {
    const { cabinet } = seated();
    cabinet.open!({ replay: finishedReplay().replay });
    steer(cabinet, "up");
    tickFor(cabinet, 10);
    steer(cabinet, "right");
    for (const key of [".", ".", ","]) pressKey(cabinet, key);
    tickFor(cabinet, 10);
    assertEquals(cabinet.dataset().tick, 321);
    cabinet.scene.point!({ phase: "down", x: 447, y: 570, secondary: false });
    assert(texts(cabinet).includes("GAME OVER"));
    pressKey(cabinet, "Backspace");
    assertEquals(cabinet.dataset().held, "title");
  });

  // Only a replay that was stopped part of the way is headed with its tick.
  it("say when they have ended", () => {
    const { cabinet } = seated();
    cabinet.open!({ replay: finishedReplay().replay });
    tickUntil(cabinet, () => cabinet.dataset().held === "paused");
    const headings = () => texts(cabinet).filter((text) => /^(TICK|REPLAY)/.test(text));
    assertEquals(headings(), ["REPLAY ENDED"]);
    pressKey(cabinet, ",");
    assertEquals(headings(), [`TICK ${cabinet.dataset().tick}`]);
  });

  // The browser's Back button has already changed the address, so the link's own clean-up must not run.
  it("can be closed from outside", () => {
    const { cabinet } = seated();
    let cleanedUp = false;
    cabinet.open!({ replay: finishedReplay().replay, onClose: () => cleanedUp = true });
    cabinet.closeReplay!();
    assertEquals({ held: cabinet.dataset().held, cleanedUp }, { held: "title", cleanedUp: false });
  });
});
