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
  const seat = playing(maze);
  tickFor(seat.machine, tick);
  seat.machine.pause();
  return seat;
}

/** Plays on for some ticks after the count, and pauses again. */
function playOn(machine: CabinetGame, ticks: number): void {
  pressKey(machine, "Enter");
  tickUntil(machine, () => machine.dataset().held === undefined);
  tickFor(machine, ticks);
  machine.pause();
}

describe("a paused maze game", () => {
  // The Enter that used to start a new game over it now carries it on.
  it("shows at once when it is imported, with its BEST", () => {
    const from = playing(WIN);
    untilPhase(from.machine, "won");
    for (const key of ["Enter", "n", "Enter"]) pressKey(from.machine, key);
    tickFor(from.machine, 50);
    from.machine.pause();
    const { machine, host } = seated();
    restoreBackup(host.store, writeBackup(from.host.store));
    assertEquals({ tick: machine.dataset().tick, best: bestOf(machine) }, { tick: 50, best: "30" });
    playOn(machine, 10);
    assertEquals(storedTick(host), 60);
  });

  for (const [source, start] of [["link", false], ["dropped map", true]] as const) {
    // The new maze waits on its title.
    it(`stays under a ${source}`, () => {
      const { machine } = playing(DOOM);
      tickFor(machine, 50);
      machine.open!({ maze: WIN, start });
      tickFor(machine, 50);
      assertEquals(pressKey(machine, "Backspace").label, "Back to your game");
      assertEquals(machine.dataset(), { phase: "ready", score: 0, lives: 1, held: "paused", tick: 50 });
    });
  }

  // Enter and the stick both start a game.
  it("gives way to a new game only after a question", () => {
    const { machine, host } = pausedAt(50, DOOM);
    machine.open!({ maze: WIN, start: false });
    pressKey(machine, "Enter");
    steer(machine, "left");
    tickFor(machine, 10);
    assertEquals({ held: machine.dataset().held, stored: storedTick(host) }, { held: "title", stored: 50 });
    host.answerYes();
    tickFor(machine, 1);
    assertEquals({ lives: machine.dataset().lives, stored: storedTick(host) }, { lives: 3, stored: 1 });
  });
});

describe("a maze game in two tabs", () => {
  // The copy lies under a replay, as when a replay link is opened in a new tab.
  it("follows the tab that plays it", () => {
    const first = pausedAt(50);
    const second = reopened(first.host);
    second.machine.open!({ replay: { ...WIN, options: {}, ticks: 9, keys: ["9."] } });
    playOn(first.machine, 20);
    second.host.store.changed(["match/waka"]);
    pressKey(second.machine, "Backspace");
    assertEquals(second.machine.dataset().tick, 70);
    pressKey(first.machine, "n");
    first.host.answerYes();
    second.host.store.changed(["match/waka"]);
    assertEquals(second.machine.dataset().held, "title");
  });

  // A key meant for the second tab must not change the first one's initials.
  it("leaves unfinished initials to their own tab, and says when a game has ended elsewhere", () => {
    const first = pausedAt(50);
    const second = reopened(first.host);
    pressKey(first.machine, "Enter");
    untilPhase(first.machine, "won");
    second.host.store.changed(["match/waka"]);
    assertEquals(
      { held: second.machine.dataset().held, notices: second.host.notices },
      { held: "title", notices: ["That game was ended in another tab."] },
    );
  });

  // Here the second tab has heard of no change.
  it("is not deleted or overwritten from a stale copy", () => {
    const first = pausedAt(50);
    const quitter = reopened(first.host);
    const player = reopened(first.host);
    playOn(first.machine, 20);
    pressKey(quitter.machine, "n");
    quitter.host.answerYes();
    playOn(player.machine, 5);
    assertEquals(
      {
        stored: storedTick(first.host),
        quitter: quitter.machine.dataset().tick,
        player: player.machine.dataset().tick,
      },
      { stored: 70, quitter: 70, player: 70 },
    );
  });

  // The title was up before the game began, and the game goes on while the question is open.
  it("is not lost to a start in the other tab", () => {
    const first = seated();
    const second = reopened(first.host);
    pressKey(first.machine, "Enter");
    tickFor(first.machine, 50);
    first.machine.pause();
    pressKey(second.machine, "Enter");
    playOn(first.machine, 20);
    second.host.answerYes();
    tickFor(second.machine, 10);
    assertEquals({ stored: storedTick(first.host), shown: second.machine.dataset().tick }, {
      stored: 70,
      shown: 70,
    });
  });

  // The second tab has heard of no change, and reaches the end before its next save.
  it("stores one score", () => {
    const first = pausedAt(130);
    const second = reopened(first.host);
    pressKey(first.machine, "Enter");
    untilPhase(first.machine, "won");
    typeKeys(first.machine, "ada");
    pressKey(first.machine, "Enter");
    tickFor(first.machine, 1);
    tickFor(second.machine, 300);
    assertEquals({ scores: storedScores(first.host), held: second.machine.dataset().held }, {
      scores: ["ADA 30"],
      held: "title",
    });
  });

  // The fake venue gives every game the same seed, as `?seed` does, so these two are alike in every tick.
  it("is told from another game with the same seed and keys", () => {
    const first = playing(WIN);
    untilPhase(first.machine, "won");
    first.machine.exit();
    const second = reopened(first.host);
    pressKey(second.machine, "Enter");
    untilPhase(second.machine, "won");
    assertEquals(storedScores(first.host), ["--- 30", "--- 30"]);
  });
});

describe("the game that starts by itself after a result", () => {
  function restarted() {
    const seat = playing(WIN);
    untilPhase(seat.machine, "won");
    pressKey(seat.machine, "Enter");
    untilPhase(seat.machine, "playing");
    return { ...seat, replay: seat.host.lastReplay };
  }

  // It leaves no saved game, no score and no replay.
  it("counts for nothing if nobody steers", () => {
    const { machine, host, replay } = restarted();
    machine.pause();
    assertEquals(storedTick(host), undefined);
    pressKey(machine, "Enter");
    untilPhase(machine, "won");
    assertEquals(storedScores(host), ["--- 30"]);
    assert(host.lastReplay === replay && texts(machine).includes("NOBODY STEERED: NOT COUNTED"));
  });

  // One push makes it a game like any other.
  it("counts once it is steered", () => {
    const { machine, host, replay } = restarted();
    steer(machine, "left");
    untilPhase(machine, "won");
    assertEquals(storedScores(host), ["--- 30", "--- 30"]);
    assert(host.lastReplay !== replay);
  });
});

describe("a reload", () => {
  // The letters go on the same score. Once they are done, the next reload gives the title.
  it("brings unfinished initials back", () => {
    const before = playing(WIN);
    untilPhase(before.machine, "won");
    tickFor(before.machine, 700);
    typeKeys(before.machine, "z");
    before.machine.setHidden!(true);
    const { machine, host } = reopened(before.host);
    assertEquals(machine.scene.speech(), "You win. Score 30. HIGH SCORE NO. 1. Your initials: Z");
    typeKeys(machine, "oe");
    pressKey(machine, "Enter");
    tickFor(machine, 1);
    assertEquals({ scores: storedScores(host), held: reopened(host).machine.dataset().held }, {
      scores: ["ZOE 30"],
      held: "title",
    });
  });

  // A page that opens on foot steps up to the cabinet and back before its first frame.
  it("keeps unfinished initials until they have been seen", () => {
    const before = playing(WIN);
    untilPhase(before.machine, "won");
    const { machine } = reopened(before.host);
    const survivesVisit = (ticks: number): boolean => {
      machine.enter();
      tickFor(machine, ticks);
      machine.exit();
      tickFor(machine, 700);
      return machine.scene.field !== undefined;
    };
    assertEquals({ unseen: survivesVisit(0), seen: survivesVisit(1) }, { unseen: true, seen: false });
  });

  // Another tab's choice does not change a title on which the player has made one.
  it("keeps the maze on the title", () => {
    const first = seated();
    first.machine.open!({ maze: WIN, start: false });
    const second = reopened(first.host);
    assertStringIncludes(second.machine.scene.speech(), "Maze: Test.");
    second.machine.open!({ maze: { ...DOOM, name: "Other" }, start: false });
    first.host.store.changed(["setup/waka"]);
    assertStringIncludes(first.machine.scene.speech(), "Maze: Test.");
  });

  // An edited export can hold any of these.
  it("passes over a setup that the cabinet cannot play", () => {
    for (const lineup of [{ mode: "solo" }, { mode: "ghost", ghost: -1, waka: "easy" }]) {
      const host = new FakeHost();
      new RecordStore(host.store, SETUP_FORMAT).put("ghost", { maze: DOOM, lineup });
      assertStringIncludes(seated(ghostGame, host).machine.scene.speech(), "Ghost: chaser. Waka: normal.");
    }
  });
});

describe("a long game with 256 ghosts", () => {
  const ROWS = ["p#.".padEnd(64, "#"), "#".repeat(64), ...Array(4).fill("g".repeat(64)), "_".repeat(64)];
  const LONG: Replay = { ...mazeOf(ROWS.join(" ")), options: {}, ticks: 6100, keys: ["6100."] };

  /** Everything that is said until `held` has this value. */
  function saidUntil(machine: CabinetGame, held: string): string[] {
    const said = new Set<string>();
    tickUntil(machine, () => machine.dataset().held === held || !said.add(machine.scene.speech()));
    return [...said];
  }

  // Each tick of the cabinet plays ten seconds of it.
  it("is loaded in slices, with its progress shown and spoken", () => {
    const host = new FakeHost();
    const saved = { replay: LONG, lineup: { mode: "solo" }, rewound: false, slowed: false };
    new RecordStore(host.store, MATCH_FORMAT).put("waka", saved);
    const { machine } = seated(wakaGame, host);
    machine.pause();
    assertEquals(texts(machine), ["LOADING", "YOUR GAME: 10%"]);
    assertEquals(
      saidUntil(machine, "paused"),
      [0, 20, 40, 60, 80].map((n) => `Loading your game: ${n} percent.`),
    );
    assertEquals({ shown: machine.dataset().tick, stored: storedTick(host) }, { shown: 6100, stored: 6100 });
  });

  // A tap at the end of the time bar.
  it("is sought in slices, with its progress shown and spoken", () => {
    const { machine } = seated();
    machine.open!({ replay: LONG });
    pressKey(machine, "Enter");
    machine.scene.point!({ phase: "down", x: 447, y: 570, secondary: false });
    assert(texts(machine).includes("SEEKING 10%"));
    assertEquals(saidUntil(machine, "paused"), [0, 20, 40, 60, 80].map((n) => `Seeking: ${n} percent.`));
    assertEquals(machine.dataset().tick, 6100);
  });

  // Slices must not change the game.
  it("reaches the same state in slices as at once", () => {
    const sliced = new Playback(LONG);
    while (sliced.prepare(LONG.ticks) < 1);
    assertEquals(sliced.seek(LONG.ticks), new Playback(LONG).seek(LONG.ticks));
  });
});
