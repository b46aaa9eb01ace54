import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ghostGame } from "../../../src/cabinets/ghost/game.ts";
import { MATCH_FORMAT } from "../../../src/cabinets/maze/saved_match.ts";
import { SETUP_FORMAT } from "../../../src/cabinets/maze/saved_setup.ts";
import { wakaGame } from "../../../src/cabinets/waka/game.ts";
import { Playback } from "../../../src/core/waka/replay/playback.ts";
import type { Replay } from "../../../src/core/waka/replay/replay.ts";
import type { CabinetGame } from "../../../src/engine/scenes/scene.ts";
import { restoreBackup, writeBackup } from "../../../src/engine/storage/backup.ts";
import { RecordStore } from "../../../src/engine/storage/record_store.ts";
import { FakeHost, pressKey, tickFor, tickUntil, typeKeys } from "../../support/cabinet.ts";
import { bestOf, DOOM, mazeOf, playing, seated, steer, texts, untilPhase, WIN } from "./support.ts";

/** Another tab, or the same one after a reload. */
const reopened = ({ storage }: FakeHost) => seated(wakaGame, new FakeHost(storage));
const storedScores = ({ storage }: FakeHost) =>
  new FakeHost(storage).scores.best().map(({ initials, score }) => `${initials} ${score}`);
const storedTick = ({ store }: FakeHost) => new RecordStore(store, MATCH_FORMAT).get("waka")?.replay.ticks;

function pausedAt(tick: number, maze = WIN) {
  const opened = playing(maze);
  tickFor(opened.cabinet, tick);
  opened.cabinet.pause();
  return opened;
}

/** Plays on for some ticks after the count, and pauses again. */
function playOn(cabinet: CabinetGame, ticks: number): void {
  pressKey(cabinet, "Enter");
  tickUntil(cabinet, () => cabinet.dataset().held === undefined);
  tickFor(cabinet, ticks);
  cabinet.pause();
}

describe("a paused maze game", () => {
  // Enter carries it on, and starts no new game over it.
  it("shows at once when it is imported, with its BEST", () => {
    const from = playing(WIN);
    untilPhase(from.cabinet, "won");
    for (const key of ["Enter", "n", "Enter"]) pressKey(from.cabinet, key);
    tickFor(from.cabinet, 50);
    from.cabinet.pause();
    const { cabinet, host } = seated();
    restoreBackup(host.store, writeBackup(from.host.store));
    assertEquals({ tick: cabinet.dataset().tick, best: bestOf(cabinet) }, { tick: 50, best: "30" });
    playOn(cabinet, 10);
    assertEquals(storedTick(host), 60);
  });

  for (const [source, start] of [["link", false], ["dropped map", true]] as const) {
    // The new maze waits on its title.
    it(`stays under a ${source}`, () => {
      const { cabinet } = playing(DOOM);
      tickFor(cabinet, 50);
      cabinet.open!({ maze: WIN, start });
      tickFor(cabinet, 50);
      assertEquals(pressKey(cabinet, "Backspace").label, "Back to your game");
      assertEquals(cabinet.dataset(), { phase: "ready", score: 0, lives: 1, held: "paused", tick: 50 });
    });
  }

  // Enter and the stick both start a game.
  it("gives way to a new game only after a question", () => {
    const { cabinet, host } = pausedAt(50, DOOM);
    cabinet.open!({ maze: WIN, start: false });
    pressKey(cabinet, "Enter");
    steer(cabinet, "left");
    tickFor(cabinet, 10);
    assertEquals({ held: cabinet.dataset().held, stored: storedTick(host) }, { held: "title", stored: 50 });
    host.answerYes();
    tickFor(cabinet, 1);
    assertEquals({ lives: cabinet.dataset().lives, stored: storedTick(host) }, { lives: 3, stored: 1 });
  });
});

describe("a maze game in two tabs", () => {
  // The copy lies under a replay, as when a replay link is opened in a new tab.
  it("follows the tab that plays it", () => {
    const first = pausedAt(50);
    const second = reopened(first.host);
    second.cabinet.open!({ replay: { ...WIN, options: {}, ticks: 9, keys: ["9."] } });
    playOn(first.cabinet, 20);
    second.host.store.changed(["match/waka"]);
    pressKey(second.cabinet, "Backspace");
    assertEquals(second.cabinet.dataset().tick, 70);
    pressKey(first.cabinet, "n");
    first.host.answerYes();
    second.host.store.changed(["match/waka"]);
    assertEquals(second.cabinet.dataset().held, "title");
  });

  // A key meant for the second tab must not change the first one's initials.
  it("leaves unfinished initials to their own tab, and says when a game has ended elsewhere", () => {
    const first = pausedAt(50);
    const second = reopened(first.host);
    pressKey(first.cabinet, "Enter");
    untilPhase(first.cabinet, "won");
    second.host.store.changed(["match/waka"]);
    assertEquals(
      { held: second.cabinet.dataset().held, notices: second.host.notices },
      { held: "title", notices: ["That game was ended in another tab."] },
    );
  });

  // Here the second tab has heard of no change.
  it("is not deleted or overwritten from a stale copy", () => {
    const first = pausedAt(50);
    const quitter = reopened(first.host);
    const player = reopened(first.host);
    playOn(first.cabinet, 20);
    pressKey(quitter.cabinet, "n");
    quitter.host.answerYes();
    playOn(player.cabinet, 5);
    assertEquals(
      {
        stored: storedTick(first.host),
        quitter: quitter.cabinet.dataset().tick,
        player: player.cabinet.dataset().tick,
      },
      { stored: 70, quitter: 70, player: 70 },
    );
  });

  // The title was up before the game began, and the game goes on while the question is open.
  it("is not lost to a start in the other tab", () => {
    const first = seated();
    const second = reopened(first.host);
    pressKey(first.cabinet, "Enter");
    tickFor(first.cabinet, 50);
    first.cabinet.pause();
    pressKey(second.cabinet, "Enter");
    playOn(first.cabinet, 20);
    second.host.answerYes();
    tickFor(second.cabinet, 10);
    assertEquals({ stored: storedTick(first.host), shown: second.cabinet.dataset().tick }, {
      stored: 70,
      shown: 70,
    });
  });

  // The second tab has heard of no change, and reaches the end before its next save.
  it("stores one score", () => {
    const first = pausedAt(130);
    const second = reopened(first.host);
    pressKey(first.cabinet, "Enter");
    untilPhase(first.cabinet, "won");
    typeKeys(first.cabinet, "ada");
    pressKey(first.cabinet, "Enter");
    tickFor(first.cabinet, 1);
    tickFor(second.cabinet, 300);
    assertEquals({ scores: storedScores(first.host), held: second.cabinet.dataset().held }, {
      scores: ["ADA 30"],
      held: "title",
    });
  });

  // The fake host gives every game the same seed, as `?seed` does, so these two are alike in every tick.
  it("is told from another game with the same seed and keys", () => {
    const first = playing(WIN);
    untilPhase(first.cabinet, "won");
    first.cabinet.exit();
    const second = reopened(first.host);
    pressKey(second.cabinet, "Enter");
    untilPhase(second.cabinet, "won");
    assertEquals(storedScores(first.host), ["--- 30", "--- 30"]);
  });
});

describe("the game that starts by itself after a result", () => {
  function restarted() {
    const opened = playing(WIN);
    untilPhase(opened.cabinet, "won");
    pressKey(opened.cabinet, "Enter");
    untilPhase(opened.cabinet, "playing");
    return { ...opened, replay: opened.host.lastReplay };
  }

  // It leaves no saved game, no score and no replay.
  it("counts for nothing if nobody steers", () => {
    const { cabinet, host, replay } = restarted();
    cabinet.pause();
    assertEquals(storedTick(host), undefined);
    pressKey(cabinet, "Enter");
    untilPhase(cabinet, "won");
    assertEquals(storedScores(host), ["--- 30"]);
    assert(host.lastReplay === replay && texts(cabinet).includes("NOBODY STEERED: NOT COUNTED"));
  });

  // One push makes it a game like any other.
  it("counts once it is steered", () => {
    const { cabinet, host, replay } = restarted();
    steer(cabinet, "left");
    untilPhase(cabinet, "won");
    assertEquals(storedScores(host), ["--- 30", "--- 30"]);
    assert(host.lastReplay !== replay);
  });
});

describe("a reload", () => {
  // The letters go on the same score. Once they are done, the next reload gives the title.
  it("brings unfinished initials back", () => {
    const before = playing(WIN);
    untilPhase(before.cabinet, "won");
    tickFor(before.cabinet, 700);
    typeKeys(before.cabinet, "z");
    before.cabinet.setHidden!(true);
    const { cabinet, host } = reopened(before.host);
    assertEquals(cabinet.scene.speech(), "You win. Score 30. HIGH SCORE NO. 1. Your initials: Z");
    typeKeys(cabinet, "oe");
    pressKey(cabinet, "Enter");
    tickFor(cabinet, 1);
    assertEquals({ scores: storedScores(host), held: reopened(host).cabinet.dataset().held }, {
      scores: ["ZOE 30"],
      held: "title",
    });
  });

  // A page that opens on foot steps up to the cabinet and back before its first frame.
  it("keeps unfinished initials until they have been seen", () => {
    const before = playing(WIN);
    untilPhase(before.cabinet, "won");
    const { cabinet } = reopened(before.host);
    const survivesVisit = (ticks: number): boolean => {
      cabinet.enter();
      tickFor(cabinet, ticks);
      cabinet.exit();
      tickFor(cabinet, 700);
      return cabinet.scene.field !== undefined;
    };
    assertEquals({ unseen: survivesVisit(0), seen: survivesVisit(1) }, { unseen: true, seen: false });
  });

  // Another tab's choice does not change a title on which the player has made one.
  it("keeps the maze on the title", () => {
    const first = seated();
    first.cabinet.open!({ maze: WIN, start: false });
    const second = reopened(first.host);
    assertStringIncludes(second.cabinet.scene.speech(), "Maze: Test.");
    second.cabinet.open!({ maze: { ...DOOM, name: "Other" }, start: false });
    first.host.store.changed(["setup/waka"]);
    assertStringIncludes(first.cabinet.scene.speech(), "Maze: Test.");
  });

  // An edited export can hold any of these.
  it("passes over a setup that the cabinet cannot play", () => {
    for (const lineup of [{ mode: "solo" }, { mode: "ghost", ghost: -1, waka: "easy" }]) {
      const host = new FakeHost();
      new RecordStore(host.store, SETUP_FORMAT).put("ghost", { maze: DOOM, lineup });
      assertStringIncludes(seated(ghostGame, host).cabinet.scene.speech(), "Ghost: chaser. Waka: normal.");
    }
  });
});

describe("a long game with 256 ghosts", () => {
  const ROWS = ["p#.".padEnd(64, "#"), "#".repeat(64), ...Array(4).fill("g".repeat(64)), "_".repeat(64)];
  const LONG: Replay = { ...mazeOf(ROWS.join(" ")), options: {}, ticks: 6100, keys: ["6100."] };

  /** Everything that is said until `held` has this value. */
  function saidUntil(cabinet: CabinetGame, held: string): string[] {
    const said = new Set<string>();
    tickUntil(cabinet, () => cabinet.dataset().held === held || !said.add(cabinet.scene.speech()));
    return [...said];
  }

  // Each tick of the cabinet plays ten seconds of it.
  it("is loaded in slices, with its progress shown and spoken", () => {
    const host = new FakeHost();
    const saved = { replay: LONG, lineup: { mode: "solo" }, rewound: false, slowed: false };
    new RecordStore(host.store, MATCH_FORMAT).put("waka", saved);
    const { cabinet } = seated(wakaGame, host);
    cabinet.pause();
    assertEquals(texts(cabinet), ["LOADING", "YOUR GAME: 10%"]);
    assertEquals(
      saidUntil(cabinet, "paused"),
      [0, 20, 40, 60, 80].map((n) => `Loading your game: ${n} percent.`),
    );
    assertEquals({ shown: cabinet.dataset().tick, stored: storedTick(host) }, { shown: 6100, stored: 6100 });
  });

  // A tap at the end of the time bar.
  it("is sought in slices, with its progress shown and spoken", () => {
    const { cabinet } = seated();
    cabinet.open!({ replay: LONG });
    pressKey(cabinet, "Enter");
    cabinet.scene.point!({ phase: "down", x: 447, y: 570, secondary: false });
    assert(texts(cabinet).includes("SEEKING 10%"));
    assertEquals(saidUntil(cabinet, "paused"), [0, 20, 40, 60, 80].map((n) => `Seeking: ${n} percent.`));
    assertEquals(cabinet.dataset().tick, 6100);
  });

  // Slices must not change the game.
  it("reaches the same state in slices as at once", () => {
    const sliced = new Playback(LONG);
    while (sliced.prepare(LONG.ticks) < 1);
    assertEquals(sliced.seek(LONG.ticks), new Playback(LONG).seek(LONG.ticks));
  });
});
