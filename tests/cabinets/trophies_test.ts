import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { wakaGame } from "../../src/cabinets/waka/game.ts";
import { Recording } from "../../src/core/waka/replay/recording.ts";
import { mazeOf, World } from "../net/world.ts";
import { FakeHost, pressKey, tickFor, tickUntil } from "../support/cabinet.ts";
import { feastMaze, sprintMaze } from "../support/trophy_mazes.ts";
import { EditorDriver } from "./editor/support.ts";
import { clearStage, running } from "./marathon/support.ts";
import { playing, seated, untilPhase } from "./maze/support.ts";
import { startGame } from "./online/support.ts";
import { ADA, BO, PigDriver } from "./pig/support.ts";

const SPRINT = { name: "Sprint", source: sprintMaze() };

/** Two corridors of 50 fruit, joined where the ghosts start. Waka eats the upper one unasked. */
const LANES = [`${"7".repeat(50)}p0000cc`, `${"1".repeat(55)}00`, `${"7".repeat(50)}m000000`];

describe("the cabinets' trophies", () => {
  // A slower speed is an aid to access, and costs nothing. A rewind does.
  it("come from a slowed game, but not from a rewound one", () => {
    const slowed = playing(SPRINT);
    slowed.host.gameSpeed = 0.5;
    const rewound = playing(SPRINT);
    tickFor(rewound.cabinet, 200);
    const button = pressKey(rewound.cabinet, "Backspace");
    tickFor(rewound.cabinet, 5);
    button.release!();
    for (const { cabinet } of [slowed, rewound]) untilPhase(cabinet, "won");
    assertEquals({ slowed: [...slowed.host.trophies], rewound: [...rewound.host.trophies] }, {
      slowed: ["clear-maze", "no-life-lost"],
      rewound: [],
    });
  });

  // The page is reloaded after the first of four ghosts.
  it("keep their progress through a reload", () => {
    const { cabinet, host } = playing({ name: "Feast", source: feastMaze("9") });
    tickUntil(cabinet, () => host.trophies.size > 0);
    cabinet.pause();
    assertEquals([...host.trophies], ["eat-ghost"]);
    const reloaded = seated(wakaGame, new FakeHost(host.storage));
    tickFor(reloaded.cabinet, 500);
    assert(reloaded.host.trophies.has("four-on-a-can"));
  });

  // Both show a game that would have earned two.
  it("come from no replay, and no game that nobody steered", () => {
    const recording = new Recording(SPRINT);
    recording.record(1800, [null]);
    const watcher = seated();
    watcher.cabinet.open!({ replay: recording.toReplay() });
    untilPhase(watcher.cabinet, "won");
    const { cabinet, host } = playing(SPRINT);
    untilPhase(cabinet, "won");
    tickFor(cabinet, 100);
    pressKey(cabinet, "Enter");
    host.trophies.clear();
    for (const phase of ["ready", "won"]) untilPhase(cabinet, phase);
    assertEquals({ replay: watcher.host.trophies.size, unsteered: host.trophies.size }, {
      replay: 0,
      unsteered: 0,
    });
  });

  // The second run is rewound in its first seconds.
  it("come from a Marathon run, unless it is rewound", () => {
    const fair = running();
    const rewound = running();
    tickFor(rewound.cabinet, 130);
    const button = pressKey(rewound.cabinet, "Backspace");
    tickFor(rewound.cabinet, 5);
    button.release!();
    for (const { cabinet } of [fair, rewound]) clearStage(cabinet);
    assertEquals({ fair: fair.host.trophies.has("clear-maze"), rewound: rewound.host.trophies.size }, {
      fair: true,
      rewound: 0,
    });
  });

  // One of two people must win.
  it("come from Pig", () => {
    assert(new PigDriver([ADA, BO]).press("Enter").finish(20).host.trophies.has("pig-win"));
  });

  // A snake of three rows, which the ghosts follow Waka along.
  it("come from a test game in the editor", () => {
    const editor = EditorDriver.of([`${"7".repeat(60)}p0000cc`, `7${"1".repeat(66)}`, "7".repeat(67)], {
      modeLengths: [0, 1000],
    }).keys("t");
    for (const [score, dir] of [[500, "down"], [610, "right"]] as const) {
      tickUntil(editor.cabinet, () => editor.dataset.score === score);
      editor.steer(dir);
    }
    untilPhase(editor.cabinet, "won");
    assert(editor.host.trophies.has("clear-own-maze"));
  });

  // Each eats half, and the trophy comes with the server's result.
  it("come to both players of an online game", () => {
    const tabs = startGame(new World(), mazeOf(LANES.join(" ")));
    tabs[1].push("left").world.until(() => tabs.every(({ host }) => host.trophies.size > 0));
    for (const { host } of tabs) assertEquals([...host.trophies], ["clear-maze", "clear-together"]);
  });
});
