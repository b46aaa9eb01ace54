import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Scene, SceneStack } from "../../../src/engine/scenes/mod.ts";

/** A stack that the player has stepped up to, and a maker of scenes that log their calls and speak their names. */
function setUp() {
  const calls: string[] = [];
  const scene = (name: string, members: Partial<Scene> = {}): Scene => ({
    enter: () => calls.push(`${name} enter`),
    exit: () => calls.push(`${name} exit`),
    pause: () => calls.push(`${name} pause`),
    tick: () => calls.push(`${name} tick`) > 0,
    paint() {},
    buttons: () => [],
    speech: () => name,
    ...members,
  });
  const stack = new SceneStack(scene("demo"));
  stack.enter();
  return { stack, scene, calls, shown: () => stack.scene.speech() };
}

describe("a scene stack", () => {
  // Only the top scene runs.
  it("pauses the scene that a push covers, and shows it again after a pop", () => {
    const { stack, scene, calls, shown } = setUp();
    stack.push(scene("game"));
    stack.push(scene("menu"));
    stack.tick(true);
    stack.pop();
    assertEquals({ calls, shown: shown() }, { calls: ["game pause", "menu tick"], shown: "game" });
  });

  // The scene that covers it stays on top.
  it("replaces a covered scene in place", () => {
    const { stack, scene, shown } = setUp();
    const old = scene("old");
    stack.reset(old, scene("menu"));
    stack.replace(old, scene("new"));
    const top = shown();
    stack.pop();
    assertEquals({ top, below: shown(), hasOld: stack.has(old) }, {
      top: "menu",
      below: "new",
      hasOld: false,
    });
  });

  for (
    const [unattended, away, back] of [[undefined, "demo", "title"], ["hide", "demo", "top"], [
      "show",
      "top",
      "top",
    ]] as const
  ) {
    // What shows while the player is away, and on their return.
    it(`shows the ${away} and then the ${back} scene when the top one's unattended is ${unattended}`, () => {
      const { stack, scene, shown } = setUp();
      stack.reset(scene("title", { unattended: "hide" }), scene("top", { unattended }));
      stack.exit();
      const whileAway = shown();
      stack.enter();
      assertEquals({ away: whileAway, back: shown() }, { away, back });
    });
  }

  // A covered game must pause too, but must not resume under its cover.
  it("tells every scene of a step back, and only the top one of a step up", () => {
    const { stack, scene, calls } = setUp();
    stack.reset(scene("game"), scene("replay", { unattended: "show" }));
    stack.exit();
    stack.enter();
    assertEquals(calls, ["game exit", "replay exit", "game pause", "replay pause", "replay enter"]);
  });

  // A result's countdown must run on out of sight.
  it("rests an unwatched demo, but no other scene", () => {
    const { stack, scene } = setUp();
    const demo = { watched: stack.tick(true), unwatched: stack.tick(false) };
    stack.push(scene("game"));
    assertEquals({ ...demo, game: stack.tick(false) }, { watched: true, unwatched: false, game: true });
  });

  // Showing the tab again resumes nothing.
  it("pauses when the tab is hidden", () => {
    const { stack, scene, calls } = setUp();
    stack.reset(scene("game"));
    stack.setHidden(true);
    stack.setHidden(false);
    assertEquals(calls, ["game pause"]);
  });

  // A covered game's siren must stop.
  it("has the dataset and the sound of the scene that shows", () => {
    const { stack, scene } = setUp();
    const siren = { name: "siren", hz: 300, wobbleHz: 1, depthHz: 60 };
    const state = () => ({ dataset: stack.dataset(), sound: stack.soundLoop() });
    stack.push(scene("game", { dataset: () => ({ score: 10 }), soundLoop: () => siren }));
    assertEquals(state(), { dataset: { score: 10 }, sound: siren });
    stack.push(scene("menu"));
    assertEquals(state(), { dataset: {}, sound: null });
  });
});
