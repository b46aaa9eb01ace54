import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { MarathonGame } from "../../../src/cabinets/marathon/game.ts";
import { runReplayOf } from "../../core/waka/coach/games.ts";
import { pressKey, tickUntil } from "../../support/cabinet.ts";
import { openWith } from "../maze/review/support.ts";
import { labels, seated, steer, texts, untilPhase } from "../maze/support.ts";

const atCabinet = () => seated((host) => new MarathonGame(host));

describe("the coach at the Marathon cabinet", () => {
  // A run with no key pressed ends after three catches.
  it("reviews a finished run, and practises for no score", async () => {
    const { cabinet, host } = atCabinet();
    pressKey(cabinet, "Enter");
    untilPhase(cabinet, "lost");
    if (!labels(cabinet).includes("Review")) pressKey(cabinet, "Enter");
    await openWith(cabinet, "r");
    assert(texts(cabinet).includes("CATCH 1 OF 3"));
    const stored = new Map(host.storage.items);
    pressKey(cabinet, "Enter");
    pressKey(cabinet, "Enter");
    untilPhase(cabinet, "caught");
    assertEquals({ score: cabinet.dataset().score, stored: host.storage.items }, {
      score: undefined,
      stored,
    });
  });

  // The run in the replay rolled here. Whoever takes it over chooses afresh.
  it("takes over a run between two stages", async () => {
    const replay = runReplayOf(1);
    const { cabinet } = atCabinet();
    cabinet.open!({ replay });
    tickUntil(cabinet, () => cabinet.dataset().phase === "choosing");
    await openWith(cabinet, "t");
    assert(texts(cabinet).includes("LEFT HOLDS, RIGHT ROLLS"));
    steer(cabinet, "left");
    untilPhase(cabinet, "ready");
    assert(texts(cabinet).includes("STAGE 2"));
  });
});
