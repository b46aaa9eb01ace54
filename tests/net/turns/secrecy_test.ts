import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { FACES, ONLINE_PIG, type OnlinePig } from "../../../src/core/pig/mod.ts";
import { Random, type TurnConfig } from "../../../src/core/shared/mod.ts";
import { turnRooms } from "../../../src/net/mod.ts";
import { World } from "../world.ts";
import { startTable } from "./support.ts";

/**
 * Plays until throw number `at` is announced, with the generator's answer for that throw set to `face`.
 * Gives all that anyone was sent before, and the face that was announced.
 */
function playUpTo(
  config: TurnConfig<OnlinePig>,
  at: number,
  face: number,
): { before: string; thrown: number } {
  const random = new Random(7);
  let throws = 0;
  const draw = (limit: number): number => {
    const usual = random.below(limit);
    return limit === FACES && throws++ === at ? face - 1 : usual;
  };
  const world = new World(1, {}, turnRooms(config, { draw, acceptsInitials: () => true }));
  const players = startTable(world, 2, { bots: [{ kind: "dumb" }], coach: true });
  for (const player of players) player.think = () => player.move(8);
  // Snapshots are among what is sent.
  world.every(3000, () => players[1].reload());
  const thrown = (): number[] => players[0].moves.filter((move) => move > 0);
  world.until(() => thrown().length > at);
  const move = players[0].moves.findLastIndex((move) => move > 0);
  const before = players.map(({ heard }) => {
    const texts = heard.map((message) => JSON.stringify(message));
    const end = texts.findIndex((text) => text.startsWith(`{"type":"move","at":${move},`));
    return texts.slice(0, end < 0 ? undefined : end);
  });
  return { before: JSON.stringify(before), thrown: thrown()[at] };
}

/** The six ways in which a throw can go. */
function sixWays(config: TurnConfig<OnlinePig>, at: number) {
  const runs = [1, 2, 3, 4, 5, 6].map((face) => playUpTo(config, at, face));
  assert(runs[0].before.includes("welcome"), "nothing was recorded");
  return {
    histories: new Set(runs.map(({ before }) => before)).size,
    faces: runs.map(({ thrown }) => thrown),
  };
}

describe("the server's die", () => {
  // Byte for byte the same messages come before each of the six faces, so no function of them can tell the face.
  it("cannot be predicted from anything that a client is sent", () => {
    for (const at of [0, 1, 2, 5, 9, 14, 20]) {
      assertEquals(sixWays(ONLINE_PIG, at), { histories: 1, faces: [1, 2, 3, 4, 5, 6] }, `throw ${at}`);
    }
  });

  // These rules draw the first throw as the game begins, and give it away in who starts.
  it("would be caught if it were drawn early", () => {
    let early = 0;
    const leaky: TurnConfig<OnlinePig> = {
      ...ONLINE_PIG,
      start: (setup, seats, draw) => ONLINE_PIG.start(setup, seats, () => (early = draw(FACES)) % 2),
      resolve: () => 1 + early,
    };
    assertEquals(sixWays(leaky, 0), { histories: 2, faces: [1, 2, 3, 4, 5, 6] });
  });
});
