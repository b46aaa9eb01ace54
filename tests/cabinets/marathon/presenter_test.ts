import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { RunPresenter } from "../../../src/cabinets/marathon/presenter.ts";
import { times } from "../../../src/core/shared/mod.ts";
import { Marathon, MarathonBot, type RunGame, twistOf, TWISTS } from "../../../src/core/waka/mod.ts";
import { DieModel } from "../../../src/engine/draw/die_model.ts";
import { FakeHost, painted } from "../../support/cabinet.ts";

function setUp() {
  const host = new FakeHost();
  const die = new DieModel();
  const marathon = new Marathon({ seed: 1 });
  const presenter = new RunPresenter({ host, die }, marathon);
  const paint = (game: RunGame) => painted({ paint: (painter) => presenter.paint(painter, game) });
  return { host, die, marathon, presenter, paint };
}

/** Every state of a first stage that the hard bot clears, up to the choice. */
const STAGE = (() => {
  const marathon = new Marathon({ seed: 1 });
  const bot = new MarathonBot(marathon);
  const states = [marathon.start];
  for (let [game] = states; game.phase !== "choosing"; states.push(game)) {
    game = marathon.step(game, [bot.press(game)]);
  }
  return states;
})();

/** The first state of the stage that follows a throw. */
function afterThrow(marathon: Marathon, die: number): RunGame {
  const { start } = marathon;
  return marathon.step({ ...start, phase: "rolling", phaseAge: 999, run: { ...start.run, die } }, []);
}

describe("a run on the screen", () => {
  // Each reward of a stage has its sound and its words, and the music follows fright.
  it("is felt", () => {
    const { host, presenter } = setUp();
    const spoken = new Set<string>();
    const loops = new Set<string | undefined>();
    for (const game of STAGE) {
      presenter.notice(game, host);
      spoken.add(presenter.speech(game));
      loops.add(presenter.soundLoop(game)?.name);
    }
    const sounds = ["bonusShown", "hurry", "stageCleared", "count"];
    assertEquals(sounds.filter((sound) => host.sounds.includes(sound)), sounds);
    assertEquals(host.sounds.filter((sound) => sound === "hurry").length, 2);
    assert(spoken.has("doughnut 100.") && spoken.has("chaser speeds up."), `${[...spoken]}`);
    assertEquals(loops, new Set([undefined, "marathon", "marathon fright"]));
  });

  // The walls go white twice in the second after a clear, and with reduced motion they do not flash.
  it("flashes under three times a second", () => {
    const { host, paint } = setUp();
    const changes = (): number => {
      const colours = STAGE.filter(({ phase }) => phase === "cleared").map((game) => paint(game).vertices[4]);
      return colours.filter((colour, at) => at > 0 && colour !== colours[at - 1]).length;
    };
    assertEquals(changes(), 3);
    host.reducedMotion = true;
    assertEquals(changes(), 0);
  });

  // The pot rises through the clear, and ends on its true value.
  it("counts the pot up", () => {
    const { paint } = setUp();
    const pots = STAGE.filter(({ phase }) => phase === "cleared").map((game) => {
      const { texts } = paint(game);
      return Number(texts[texts.indexOf("POT") + 1]);
    });
    assertEquals({ first: pots[0], last: pots.at(-1) }, { first: 0, last: STAGE.at(-1)!.run.pot });
    assertEquals(pots, pots.toSorted((a, b) => a - b));
  });

  // Every face has its card before play, and its name over the maze in play.
  it("names each twist", () => {
    const { marathon, paint } = setUp();
    for (const die of times(6, (at) => at + 1)) {
      let game = afterThrow(marathon, die);
      const { name, card } = TWISTS[twistOf(die)];
      assert(paint(game).texts.includes(card), card);
      times(130, () => game = marathon.step(game, []));
      assert(paint(game).texts.includes(name) && !paint(game).texts.includes(card), name);
    }
  });

  // In the dark, a ghost is painted only within sight, and DEBUG gives none away. The coach sees all.
  it("hides far ghosts in the dark", () => {
    const { marathon, presenter, paint } = setUp();
    const game: RunGame = { ...afterThrow(marathon, 1), phase: "playing" };
    const [waka] = game.players;
    const ghostsAt = (across: number) => ({
      ...game,
      ghosts: game.ghosts.map((ghost) => ({ ...ghost, ...waka, x: waka.x + across })),
    });
    const showsChaser = ({ sprites }: { sprites: string[] }) =>
      sprites.some((name) => name.startsWith("chaser"));
    const marks = { lit: true, paintFloor() {} };
    const lit = painted({ paint: (painter) => presenter.paintMaze(painter, ghostsAt(150), marks) });
    const dark = paint(ghostsAt(150));
    assertEquals({ near: showsChaser(paint(ghostsAt(40))), far: showsChaser(dark), lit: showsChaser(lit) }, {
      near: true,
      far: false,
      lit: true,
    });
    presenter.debug = true;
    assertEquals(paint(ghostsAt(150)).quads, dark.quads);
  });

  // With reduced motion the die lies on its face at once.
  it("tumbles the die unless motion is reduced", () => {
    const { host, die, marathon, presenter } = setUp();
    const rolled = marathon.step(STAGE.at(-1)!, ["right"]);
    presenter.notice(rolled);
    assert(die.ticksLeft > 0);
    host.reducedMotion = true;
    presenter.notice(rolled);
    assertEquals({ ticksLeft: die.ticksLeft, top: die.top }, { ticksLeft: 0, top: rolled.run.die! });
  });
});
