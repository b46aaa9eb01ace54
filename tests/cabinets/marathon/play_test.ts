import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DIRECTIONS } from "../../../src/core/shared/directions.ts";
import { twistOf, TWISTS } from "../../../src/core/waka/marathon/twists.ts";
import { decodeAnyReplayLink } from "../../../src/core/waka/replay/format.ts";
import type { RunReplay } from "../../../src/core/waka/replay/replay.ts";
import { FakeHost, pressKey, tickFor, tickUntil, typeKeys } from "../../support/cabinet.ts";
import { DOOM, playing, steer, texts, untilPhase } from "../maze/support.ts";
import { atTitle, clearStage, giveUp, matchOf, playUntil, running } from "./support.ts";

/** The storage of a player who waits at the first choice. It is played once, and each test gets a copy. */
const AT_CHOICE = (() => {
  const { cabinet, host } = running();
  clearStage(cabinet);
  cabinet.pause();
  return host.storage.items;
})();

/** A reload of that player's page, carried on. */
function atChoice() {
  const host = new FakeHost();
  for (const [key, text] of AT_CHOICE) host.storage.setItem(key, text);
  const opened = atTitle(new FakeHost(host.storage));
  tickUntil(opened.cabinet, () => opened.cabinet.dataset().held !== "loading");
  opened.cabinet.enter();
  tickUntil(opened.cabinet, () => !opened.cabinet.dataset().held);
  return opened;
}

describe("hold or roll", () => {
  // The rules read left and right as the choice, yet no push of the stick may make it, and no time passes.
  it("is never chosen by steering", () => {
    const { cabinet } = atChoice();
    const { tick } = matchOf(cabinet).game;
    for (const dir of [...DIRECTIONS, ...DIRECTIONS]) {
      steer(cabinet, dir);
      tickFor(cabinet, 20);
    }
    const { phase, tick: now } = matchOf(cabinet).game;
    assertEquals({ phase, now }, { phase: "choosing", now: tick });
  });

  // Pushes and taps as the cards appear neither move the mark nor choose.
  it("ignores what spills over from the stage", () => {
    const { cabinet } = running();
    playUntil(cabinet, ({ phase }) => phase === "cleared");
    for (let tick = 0; tick < 75; tick++) {
      steer(cabinet, "right");
      cabinet.scene.point!({ phase: "down", x: 300, y: 300, secondary: false });
      cabinet.tick(true);
    }
    assertStringIncludes(cabinet.scene.speech(), "Marked: hold.");
  });

  // Enter takes the marked card. The pot runs into the score, and the next stage is plain.
  it("banks the pot on a hold", () => {
    const { cabinet, host } = atChoice();
    const before = cabinet.dataset();
    pressKey(cabinet, "Enter");
    tickFor(cabinet, 12);
    const counting = Number(texts(cabinet)[texts(cabinet).indexOf("IN THE POT") + 1]);
    assert(counting > 0 && counting < Number(before.pot), `${counting}`);
    untilPhase(cabinet, "ready");
    const { stage, score, pot, twist } = cabinet.dataset();
    assertEquals({ stage, score, pot, twist }, {
      stage: 2,
      score: Number(before.score) + Number(before.pot),
      pot: 0,
      twist: "",
    });
    assert(host.sounds.includes("bank"));
  });

  // The die under the dome lands on the throw, the card names its twist, and play resumes within four seconds of the clear.
  it("throws the cabinet's die on a roll", () => {
    const { cabinet } = atChoice();
    const { game } = matchOf(cabinet);
    steer(cabinet, "right");
    pressKey(cabinet, "Enter");
    untilPhase(cabinet, "ready");
    const { run } = matchOf(cabinet).game;
    const { dieTop, multiplier } = cabinet.dataset();
    assertEquals({ dieTop, multiplier, pot: run.pot }, {
      dieTop: run.die!,
      multiplier: 2,
      pot: game.run.pot,
    });
    assert(texts(cabinet).includes(TWISTS[twistOf(run.die!)].card));
    assertStringIncludes(cabinet.scene.speech(), "Twist: ");
    untilPhase(cabinet, "playing");
    assert(60 + matchOf(cabinet).game.tick - game.tick < 4 * 60);
  });

  // A tap on a card chooses it. A catch then says what it cost.
  it("shows the pot that a catch takes", () => {
    const { cabinet } = atChoice();
    const { pot } = cabinet.dataset();
    cabinet.scene.point!({ phase: "down", x: 300, y: 300, secondary: false });
    untilPhase(cabinet, "caught");
    assert(texts(cabinet).includes(`-${pot}`), `${texts(cabinet)}`);
  });
});

describe("a run", () => {
  // The score enters Marathon's own table, the result waits, and a double Enter does not start another run.
  it("ends with initials, and stays on its result", () => {
    const { cabinet, host } = running();
    untilPhase(cabinet, "lost");
    tickFor(cabinet, 61);
    typeKeys(cabinet, "abc");
    pressKey(cabinet, "Enter");
    pressKey(cabinet, "Enter");
    tickFor(cabinet, 1200);
    const { phase, score } = cabinet.dataset();
    const [{ title, initials, score: entered }] = host.scores.best();
    assertEquals({ phase, title, initials, entered }, {
      phase: "lost",
      title: "Marathon",
      initials: "ABC",
      entered: score,
    });
    pressKey(cabinet, "Enter");
    assertEquals(cabinet.dataset().phase, "ready");
  });

  // Rewinding goes back across a stage's start, and bars the score.
  it("enters no score once rewound", () => {
    const { cabinet, host } = atChoice();
    pressKey(cabinet, "h");
    untilPhase(cabinet, "playing");
    const rewind = pressKey(cabinet, "Backspace");
    tickUntil(cabinet, () => cabinet.dataset().stage === 1 && cabinet.dataset().phase === "playing");
    rewind.release!();
    playUntil(cabinet, ({ run }) => run.stage === 2);
    giveUp(cabinet);
    assertEquals(host.scores.best(), []);
    assert(texts(cabinet).includes("REWOUND: NO HIGH SCORE"));
  });

  // A second tab takes up the saved run, and the first follows once it has moved on.
  it("is shared by two tabs", () => {
    const first = atChoice();
    const second = atTitle(new FakeHost(first.host.storage));
    tickUntil(second.cabinet, () => second.cabinet.dataset().held !== "loading");
    pressKey(second.cabinet, "Enter");
    tickUntil(second.cabinet, () => !second.cabinet.dataset().held);
    playUntil(second.cabinet, ({ run }) => run.stage === 2);
    second.cabinet.pause();
    first.cabinet.setHidden(false);
    tickUntil(first.cabinet, () => first.cabinet.dataset().held !== "loading");
    assertEquals(matchOf(first.cabinet).game, matchOf(second.cabinet).game);
  });

  // The link that the result offers plays to the same end, with the stage and the pot on the screen.
  it("has a replay that plays", () => {
    const { cabinet, host } = atChoice();
    pressKey(cabinet, "r");
    giveUp(cabinet);
    const { score } = cabinet.dataset();
    pressKey(cabinet, "v");
    const decoded = decodeAnyReplayLink(host.offers[0].link!.replace("#replay=", ""));
    assert(decoded.ok);
    const viewer = atTitle().cabinet;
    viewer.open({ replay: decoded.value as RunReplay });
    tickUntil(viewer, () => viewer.dataset().stage === 2);
    assert(["STAGE 2", "POT"].every((text) => texts(viewer).includes(text)), `${texts(viewer)}`);
    untilPhase(viewer, "lost");
    assertEquals(viewer.dataset().score, score);
  });

  // Classic's result leads here through the host.
  it("is offered after a Classic game", () => {
    const { cabinet, host } = playing(DOOM);
    untilPhase(cabinet, "lost");
    pressKey(cabinet, "Enter");
    assert(texts(cabinet).some((text) => text.endsWith("TO TRY MARATHON")));
    pressKey(cabinet, "g");
    assertEquals(host.destination, "marathon");
  });

  // With nobody there, a bot throws the die and plays, and nothing is stored.
  it("has a demo", () => {
    const { cabinet, host } = atTitle();
    cabinet.exit();
    assert(texts(cabinet).includes("DAILY RUN"));
    tickUntil(cabinet, () => texts(cabinet).includes("STAGE 2"));
    assert(texts(cabinet).includes("DEMO") && host.sounds.includes("throw"));
    tickFor(cabinet, 1700);
    assert(texts(cabinet).includes("HIGH SCORES"));
    assertEquals(host.storage.length, 0);
  });
});
