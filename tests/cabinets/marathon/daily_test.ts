import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DailyLog, type DayResult } from "../../../src/cabinets/marathon/daily.ts";
import { dayOfDate } from "../../../src/cabinets/marathon/streak.ts";
import { dailyRun } from "../../../src/core/waka/mod.ts";
import { describeImport, restoreBackup, writeBackup } from "../../../src/engine/storage/backup.ts";
import { FakeHost, pressKey, tickFor, tickUntil } from "../../support/cabinet.ts";
import { labels, steer, texts } from "../maze/support.ts";
import kept from "./kept.json" with { type: "text" };
import { atTitle, giveUp, matchOf, playUntil, running } from "./support.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const TODAY = "2031-04-09";
const resultOf = (score: number): DayResult => ({
  score,
  stages: [{ end: "lost", twisted: false }],
  slowed: false,
});

describe("the daily run", () => {
  // Down and Enter start the run of the UTC date. It is won after five stages, and its result can be shared.
  it("is played from the title to a result text", () => {
    const { cabinet, host } = atTitle();
    steer(cabinet, "down");
    assertStringIncludes(cabinet.scene.speech(), "Not played today. Streak: 0.");
    pressKey(cabinet, "Enter");
    assertEquals(matchOf(cabinet).marathon.options, dailyRun(TODAY));
    playUntil(cabinet, ({ run }) => run.stage === 2, "r");
    playUntil(cabinet, ({ phase }) => phase === "won");
    const { score } = cabinet.dataset();
    pressKey(cabinet, "Enter");
    assert(["ALL 5 STAGES CLEARED", "1-DAY STREAK"].every((text) => texts(cabinet).includes(text)));
    pressKey(cabinet, "c");
    const [{ text, link }] = host.offers;
    const expected = `^Waka Marathon ${TODAY} [🟩🟨]🎲[🟩🟨]{4} all clear, ${
      score.toLocaleString("en")
    } points, 1-day streak$`;
    assert(new RegExp(expected, "u").test(text!), text);
    assertEquals(link, "?cabinet=marathon");
    pressKey(cabinet, "n");
    assert([`${score}`, "1 DAY"].every((text) => texts(cabinet).includes(text)), `${texts(cabinet)}`);
    pressKey(cabinet, "t");
    assertStringIncludes(cabinet.scene.speech(), `Daily run ${TODAY}. High scores: Number 1`);
  });

  // A run that ends after midnight counts once, for the day on which it began, and the title turns to the new day.
  it("belongs to the day on which it began", () => {
    const { cabinet, host } = running("g");
    const began = host.now();
    host.now = () => began + DAY_MS;
    giveUp(cabinet);
    assertEquals([...new DailyLog(host).days.keys()], [dayOfDate(TODAY)]);
    pressKey(cabinet, "n");
    assert(["2031-04-10", "1 DAY", "-"].every((text) => texts(cabinet).includes(text)));
    assertEquals({ first: cabinet.tick(true), second: cabinet.tick(true) }, { first: true, second: false });
  });

  // Rewinding bars the day as it does the score.
  it("does not count once rewound", () => {
    const { cabinet, host } = running("g");
    tickFor(cabinet, 200);
    const rewind = pressKey(cabinet, "Backspace");
    tickFor(cabinet, 5);
    rewind.release!();
    giveUp(cabinet);
    assertEquals(new DailyLog(host).days.size, 0);
    assert(!labels(cabinet).includes("Share result"));
  });

  // A paused endless run waits, through a reload too, and comes back at its tick.
  it("does not cost a paused endless run", () => {
    const first = running();
    tickFor(first.cabinet, 200);
    first.cabinet.pause();
    const paused = matchOf(first.cabinet).game;
    pressKey(first.cabinet, "g");
    assertEquals(matchOf(first.cabinet).marathon.options.date, TODAY);
    giveUp(first.cabinet);
    tickFor(first.cabinet, 1);
    const { cabinet } = atTitle(new FakeHost(first.host.storage));
    assert(texts(cabinet).includes("YOUR RUN IS PAUSED."));
    cabinet.scene.point!({ phase: "down", x: 200, y: 200, secondary: false });
    tickUntil(cabinet, () => cabinet.dataset().held === "paused");
    assertEquals(matchOf(cabinet).game, paused);
    assert(labels(cabinet).includes("Daily run"));
  });
});

describe("the daily runs played", () => {
  // A day keeps its best, and an import adds another browser's days to the streak.
  it("are exported, and merge on import", () => {
    const other = new FakeHost();
    new DailyLog(other).enter("2031-04-08", resultOf(50));
    const host = new FakeHost();
    const log = new DailyLog(host);
    for (const score of [100, 300, 200]) log.enter(TODAY, resultOf(score));
    restoreBackup(host.store, writeBackup(other.store));
    assertEquals({ best: log.days.get(log.today)?.score, streak: log.streak }, {
      best: 300,
      streak: { current: 2, longest: 2 },
    });
  });

  // Never regenerate kept.json: it stands for what players already have.
  it("open from version 1, with the saved run", () => {
    const { cabinet, host } = atTitle();
    assertEquals(describeImport(restoreBackup(host.store, kept)), "Records imported: 2.");
    const { held, tick } = cabinet.dataset();
    assertEquals({ held, tick, dir: matchOf(cabinet).game.players[0].dir }, {
      held: "paused",
      tick: 130,
      dir: "right",
    });
    assertEquals(
      new DailyLog(host).shareable(dayOfDate("2031-04-08"))?.text,
      "Waka Marathon 2031-04-08 🟩🎲🟨🟥 stage 3 of 5, 23,450 points, 1-day streak",
    );
  });
});
