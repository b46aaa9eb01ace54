import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Lineup } from "../../../src/cabinets/maze/lineup.ts";
import { MazeMatch } from "../../../src/cabinets/maze/match.ts";
import { MazePlayScene } from "../../../src/cabinets/maze/maze_play_scene.ts";
import { MATCH_FORMAT } from "../../../src/cabinets/maze/saved_match.ts";
import { wakaGame } from "../../../src/cabinets/waka/game.ts";
import { times } from "../../../src/core/shared/mod.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import type { CabinetGame } from "../../../src/engine/scenes/scene.ts";
import { FakeHost, painted, pressKey, tickFor, tickUntil, typeKeys } from "../../support/cabinet.ts";
import { bestOf, DOOM, labels, mazeOf, playing, seated, steer, texts, untilPhase, WIN } from "./support.ts";

describe("the Waka Waka cabinet", () => {
  // The arrow that starts a game is also its first remembered key.
  it("waits on its title until an arrow starts it", () => {
    const { cabinet } = seated();
    tickFor(cabinet, 500);
    assertEquals(cabinet.dataset(), { phase: "ready", score: 0, lives: 3, held: "title" });
    cabinet.open!({ maze: mazeOf("_p._."), start: false });
    steer(cabinet, "right");
    tickFor(cabinet, 130);
    assertEquals(cabinet.dataset(), { phase: "playing", score: 10, lives: 3 });
  });

  // Walking off freezes the game for any time, with no demo in its place, and a 3-2-1 leads back into it.
  it("keeps a paused game on screen, and carries on from the same tick", () => {
    const { cabinet } = seated();
    pressKey(cabinet, "Enter");
    tickFor(cabinet, 200);
    cabinet.exit();
    tickFor(cabinet, 5000);
    assert(texts(cabinet).includes("PAUSED"));
    cabinet.enter();
    const counted = times(3, () => {
      const shown = texts(cabinet).at(-1);
      tickFor(cabinet, 30);
      return shown;
    });
    tickFor(cabinet, 1);
    cabinet.pause();
    assertEquals({ counted, tick: cabinet.dataset().tick }, { counted: ["3", "2", "1"], tick: 201 });
  });

  // A new cabinet on the same storage is a reload.
  it("brings a game in progress back paused", () => {
    const { cabinet, host } = seated();
    steer(cabinet, "left");
    tickFor(cabinet, 250);
    cabinet.setHidden!(true);
    assertEquals(wakaGame(new FakeHost(host.storage)).dataset(), cabinet.dataset());
    assertEquals(cabinet.dataset().held, "paused");
  });

  // However often the key is pressed, only the answer takes the game out of the store.
  it("asks before quitting, whether running or paused", () => {
    const { cabinet, host } = seated();
    const state = () => ({ held: cabinet.dataset().held, saved: host.store.get("match/waka") !== null });
    pressKey(cabinet, "Enter");
    tickFor(cabinet, 10);
    for (const _ of [1, 2]) pressKey(cabinet, "n");
    tickFor(cabinet, 1);
    assertEquals(state(), { held: "paused", saved: true });
    host.answerYes();
    assertEquals(state(), { held: "title", saved: false });
  });

  // The second tap of a double tap must find the button that the first did.
  it("keeps its buttons in place through a pause and the count", () => {
    const { cabinet } = playing(DOOM);
    const running = labels(cabinet);
    cabinet.scene.buttons()[0].press();
    const paused = labels(cabinet);
    pressKey(cabinet, "Enter");
    assertEquals({ running, paused, counting: labels(cabinet) }, {
      running: ["Freeze", "Rewind", "Debug", "Quit…"],
      paused: ["Carry on", "Rewind", "Debug", "Quit…"],
      counting: ["Carry on", "Rewind", "Debug", "Quit…"],
    });
  });

  // A death forgets the remembered key, and a key that is held sends only repeats.
  it("takes a direction that is held from a death through ready", () => {
    const rows = ["111111111", "171111111", "1p00000c1", "111111111"];
    const { cabinet } = playing({ name: "Test", source: { ...WIN.source, rows } });
    untilPhase(cabinet, "caught");
    tickUntil(cabinet, () => {
      cabinet.scene.steer!({ stick: 0, dir: "up", repeat: true });
      return cabinet.dataset().phase === "won" || cabinet.dataset().phase === "lost";
    });
    assertEquals(cabinet.dataset(), { phase: "won", score: 10, lives: 2 });
  });

  // Slow games have a table of their own.
  it("shows the BEST of the game speed that is set", () => {
    const { cabinet, host } = playing(WIN);
    untilPhase(cabinet, "won");
    for (const key of ["Enter", "n"]) pressKey(cabinet, key);
    const atFullSpeed = bestOf(cabinet);
    host.gameSpeed = 0.5;
    assertEquals({ atFullSpeed, slow: bestOf(cabinet) }, { atFullSpeed: "30", slow: "0" });
  });

  // The stick's hint and the buttons make one list.
  it("lists Start once", () => {
    const { cabinet } = seated();
    assertEquals({ stick: cabinet.scene.stickLabel, buttons: labels(cabinet) }, {
      stick: "Steer",
      buttons: ["Start", "Maze", "High scores"],
    });
  });

  // The table is that of the title's maze, and is spoken too.
  it("shows the high scores on a button of the title", () => {
    const { cabinet } = playing(WIN);
    untilPhase(cabinet, "won");
    typeKeys(cabinet, "zoe");
    for (const key of ["Enter", "n", "t"]) pressKey(cabinet, key);
    assert(texts(cabinet).includes("ZOE"));
    assertEquals(cabinet.scene.speech(), "Test. High scores: Number 1, ZOE, 30.");
    pressKey(cabinet, "Backspace");
    assertStringIncludes(cabinet.scene.speech(), "Maze: Test.");
  });

  // With one player, Ms. Waka's start is an empty cell.
  it("previews a maze with one Waka", () => {
    const { cabinet } = seated();
    pressKey(cabinet, "c");
    assertEquals(painted(cabinet.scene).sprites.filter((name) => /^(waka|bow)/.test(name)), ["waka3"]);
  });

  // The score is stored before any initials, and each letter as it comes, typed or picked.
  it("saves a score the moment the game ends", () => {
    const { cabinet, host } = playing(WIN);
    untilPhase(cabinet, "won");
    const stored = () =>
      new FakeHost(host.storage).scores.best().map(({ initials, score }) => `${initials} ${score}`);
    assertEquals(stored(), ["--- 30"]);
    typeKeys(cabinet, ["é", "!", "x", "Backspace", "b"]);
    steer(cabinet, "up");
    assertEquals(stored(), ["ÉBA 30"]);
    assertStringIncludes(cabinet.scene.speech(), "You win. Score 30.");
  });

  // The result's phase lasts exactly ten seconds; the next game then waits unseen for the initials and the table.
  it("shows the result until the initials are done, and then the table", () => {
    const { cabinet } = playing(WIN);
    untilPhase(cabinet, "won");
    tickFor(cabinet, 599);
    assertEquals(cabinet.dataset().phase, "won");
    tickFor(cabinet, 1);
    assertEquals(cabinet.dataset(), { phase: "ready", score: 0, lives: 3 });
    tickFor(cabinet, 1000);
    assertEquals(texts(cabinet).filter((text) => /YOU WIN|SCORE 30|READY/.test(text)), [
      "YOU WIN",
      "SCORE 30",
    ]);
    typeKeys(cabinet, "zoe");
    pressKey(cabinet, "Enter");
    tickFor(cabinet, 299);
    assertEquals(texts(cabinet).filter((text) => /YOU WIN|ZOE|READY/.test(text)), ["YOU WIN", "ZOE"]);
    tickFor(cabinet, 1);
    assert(texts(cabinet).includes("READY"));
    untilPhase(cabinet, "playing");
  });

  // The dialog that saves a replay interrupts the cabinet.
  it("shows the result for as long as the replay is being saved", () => {
    const { cabinet } = playing(WIN);
    untilPhase(cabinet, "won");
    for (const key of ["Enter", "v"]) pressKey(cabinet, key);
    cabinet.pause();
    tickFor(cabinet, 2000);
    assert(texts(cabinet).includes("YOU WIN"));
    assertEquals(labels(cabinet), ["Save replay", "Play again", "Title screen", "Review", "Try Marathon"]);
    pressKey(cabinet, "Enter");
    untilPhase(cabinet, "playing");
  });

  // With nobody there, the result gives way to the title, a live game and the high scores.
  it("plays by itself once a finished game is left", () => {
    const { cabinet, host } = playing(WIN);
    untilPhase(cabinet, "won");
    cabinet.exit();
    for (const text of ["CHASER", "DEMO", "HIGH SCORES"]) {
      tickUntil(cabinet, () => texts(cabinet).includes(text));
    }
    assert(texts(cabinet).includes("30"));
    assertEquals(host.scores.best().length, 1);
  });

  // Half speed takes twice the ticks, and has a table of its own.
  it("plays slower when asked", () => {
    const { cabinet, host } = playing(WIN);
    host.gameSpeed = 0.5;
    tickFor(cabinet, 100);
    cabinet.pause();
    assertEquals(cabinet.dataset().tick, 50);
    pressKey(cabinet, "Enter");
    untilPhase(cabinet, "won");
    assertEquals(host.scores.best()[0].title, "Test slow");
  });

  // The picker previews each maze in turn, and a maze of one's own is deleted after a question.
  it("picks and deletes mazes", () => {
    const { cabinet, host } = seated();
    host.mazes.save(WIN);
    pressKey(cabinet, "c");
    steer(cabinet, "left");
    pressKey(cabinet, "Delete");
    assert(host.mazes.list().at(-1)!.own);
    host.answerYes();
    assert(!host.mazes.list().at(-1)!.own);
    pressKey(cabinet, "Enter");
    assertStringIncludes(cabinet.scene.speech(), "Maze: Daily 2031-04-09.");
  });
});

describe("every way of playing", () => {
  const LINEUPS: Lineup[] = [
    { mode: "solo" },
    { mode: "pair", partner: "human" },
    { mode: "pair", partner: "bot" },
    { mode: "ghost", ghost: 0, waka: "easy" },
    { mode: "ghost", ghost: 0, waka: "human" },
  ];

  // A game that cannot be read back is lost, and is reported to the player as damaged.
  it("stores a game that can be read back", () => {
    for (const lineup of LINEUPS) {
      const match = MazeMatch.start(BUILT_IN_MAZES[0], lineup, 1);
      match.advance();
      assertEquals(MATCH_FORMAT.parse(JSON.parse(JSON.stringify(match.save())))?.lineup, lineup);
    }
  });

  // Two people must be told which of them has which keys.
  it("says whom each stick steers", () => {
    assertEquals(
      LINEUPS.map((lineup) =>
        new MazePlayScene(new FakeHost(), MazeMatch.start(DOOM, lineup, 1), {
          attended: () => true,
          quit() {},
        }).stickLabel
      ),
      ["Steer", "Waka / Ms. Waka", "Steer", "Steer", "Ghost / Waka"],
    );
  });
});

describe("rewinding", () => {
  // The lost life comes back, play goes on from the release, and the game no longer counts.
  it("runs back through a death, and enters no high score", () => {
    const { cabinet, host } = playing(DOOM);
    untilPhase(cabinet, "caught");
    const rewind = pressKey(cabinet, "Backspace");
    tickFor(cabinet, 5);
    rewind.release!();
    assertEquals(cabinet.dataset(), { phase: "playing", score: 20, lives: 1 });
    untilPhase(cabinet, "lost");
    assertEquals(host.scores.best(), []);
    assert(texts(cabinet).includes("REWOUND: NO HIGH SCORE"));
  });

  // Rewinding again does not reach further than the first time could.
  it("reaches back 30 seconds at most", () => {
    const match = MazeMatch.start(mazeOf(".#p"), { mode: "solo" }, 1);
    while (match.game.tick < 3000) match.advance();
    for (const _ of [1, 2]) match.rewind(5000);
    assertEquals(match.game.tick, 1200);
  });

  // One of two people may not take back the other's moves.
  it("is not offered to two people", () => {
    assertEquals(MazeMatch.start(WIN, { mode: "pair", partner: "human" }, 1).rewindable, false);
  });
});

describe("the initials", () => {
  // The player is still steering for a moment, so the result stands alone at first.
  it("are asked for a second after the last steering, or at the first letter", () => {
    const shown = (act: (cabinet: CabinetGame) => void) => {
      const { cabinet } = playing(WIN);
      untilPhase(cabinet, "won");
      act(cabinet);
      return texts(cabinet).includes("YOUR INITIALS");
    };
    assertEquals({
      early: shown((cabinet) => tickFor(cabinet, 59)),
      later: shown((cabinet) => tickFor(cabinet, 60)),
      steering: shown((cabinet) => {
        for (let push = 0; push < 6; push++) {
          steer(cabinet, "up");
          tickFor(cabinet, 30);
        }
      }),
      typed: shown((cabinet) => typeKeys(cabinet, "z")),
    }, { early: false, later: true, steering: false, typed: true });
  });
});

describe("a maze from the dev server", () => {
  // Saving the file plays it at once, but a game in any other maze is kept.
  it("replaces only a game in its own last version", () => {
    const heldAfter = (name: string) => {
      const { cabinet } = playing(DOOM);
      tickFor(cabinet, 10);
      cabinet.open!({ maze: { ...WIN, name }, start: true, revised: true });
      return cabinet.dataset().held;
    };
    assertEquals({ same: heldAfter(DOOM.name), other: heldAfter("Other") }, {
      same: undefined,
      other: "title",
    });
  });
});
