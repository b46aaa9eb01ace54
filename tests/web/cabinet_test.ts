import { assertEquals } from "@std/assert";
import { afterEach, beforeEach, describe, it } from "@std/testing/bdd";
import type { CabinetDefinition } from "../../src/engine/cabinet/mod.ts";
import type { ScreenRenderer } from "../../src/engine/draw/mod.ts";
import { type Scene, SceneStack } from "../../src/engine/scenes/mod.ts";
import { Cabinet } from "../../src/web/cabinet.ts";
import { FakeHost, FakePainter } from "../support/cabinet.ts";
import counter from "../support/counter_cabinet.ts";

async function loaded(load: CabinetDefinition["load"], host = new FakeHost()) {
  const cabinet = new Cabinet({ ...counter, load }, host);
  await cabinet.load();
  return cabinet;
}

const showing = (scene: Partial<Scene>) =>
  loaded(() => new SceneStack({ paint() {}, buttons: () => [], speech: () => "", ...scene }));

/** The first line of text on a cabinet's screen. */
function headline(cabinet: Cabinet) {
  const painter = new FakePainter();
  cabinet.paint({ render: (_target, _height, paint) => paint(painter) } as ScreenRenderer);
  return painter.texts.at(0);
}

describe("a cabinet in a late frame", () => {
  // Fifteen slices of a long saved game in one frame would make every later frame as late.
  it("catches up, unless its scene is busy", async () => {
    const ticksRun = async (busy: boolean) => {
      let ticks = 0;
      const cabinet = await showing({ busy, tick: () => ++ticks > 0 });
      for (let left = 15; left > 0; left--) cabinet.tick(true, left > 1);
      return ticks;
    };
    assertEquals({ playing: await ticksRun(false), loading: await ticksRun(true) }, {
      playing: 15,
      loading: 1,
    });
  });
});

describe("a cabinet that throws", () => {
  const { error } = console;
  let logged: unknown[];
  beforeEach(() => {
    logged = [];
    console.error = (cause) => logged.push(cause.message);
  });
  afterEach(() => void (console.error = error));
  const fail = () => {
    throw new Error("broken");
  };

  for (const method of ["tick", "paint", "speech"]) {
    // The error is logged once, and not again in every later frame.
    it(`in ${method} is out of order`, async () => {
      const cabinet = await showing({ [method]: fail });
      const frames = [1, 2].map(() => {
        cabinet.tick(true, false);
        cabinet.withGame((game) => game.scene.speech());
        return headline(cabinet);
      });
      assertEquals({ shown: frames[1], logged }, { shown: "OUT OF ORDER", logged: ["broken"] });
    });
  }

  // As when its code cannot be fetched. The player is told too.
  it("while loading is out of order", async () => {
    const host = new FakeHost();
    const cabinet = await loaded(fail, host);
    assertEquals({ shown: headline(cabinet), notices: host.notices.length }, {
      shown: "OUT OF ORDER",
      notices: 1,
    });
  });
});
