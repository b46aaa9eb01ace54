import { assertEquals } from "@std/assert";
import { times } from "../../../src/core/shared/mod.ts";
import { CABINET_IDS, swingHands } from "./scripted_visitor.ts";
import { CLUB, HallWorld, type SimulatedVisitor } from "./support.ts";

/**
 * Eight visitors, two in headsets, walk and play through lag, stalls, reloads, lost connections and a restart. Throws unless no honest
 * move was refused, nobody ever had two figures, and all end with the same people, poses and screens.
 */
export function soakHall(seed: number, seconds: number): void {
  const world = new HallWorld(seed);
  const { random } = world;
  const logs = new Map<SimulatedVisitor, unknown[]>();
  const visitors = times(
    8,
    (at) => world.visit(`V${at}`, "CLUB", { roundTripMs: random.below(300), jitterMs: 60 }),
  );
  for (const visitor of visitors.slice(0, 2)) visitor.track = (place) => swingHands(place, 0);
  const play = (visitor: SimulatedVisitor): void => {
    const entry = [random.below(1e4), "x".repeat(random.below(30))];
    const { screen } = visitor.session;
    if (random.below(40) > 0 && screen.append(entry)) logs.get(visitor)!.push(entry);
    else if (screen.start(entry)) logs.set(visitor, [entry]);
  };
  for (const visitor of visitors) {
    visitor.act = (step) => {
      const happens = (everySeconds: number): boolean => random.fraction() < step / everySeconds;
      if (happens(6)) visitor.stand(random.below(2) === 0 ? null : random.pick(CABINET_IDS.slice(0, 3)));
      else if (!visitor.cabinet) visitor.wander(random, step);
      else if (happens(0.2)) play(visitor);
      if (happens(15)) visitor.network.stall(random.below(1500));
      if (happens(30)) visitor.network.cut();
      if (happens(40)) visitor.reload(true);
      const tags = visitor.session.people.map(({ tag }) => tag);
      if (new Set(tags).size < tags.length) throw new Error(`Seed ${seed}: someone has two figures.`);
    };
  }
  world.run(500 * seconds);
  world.restart(world.manager.save(CLUB)!, CLUB);
  world.run(500 * seconds);
  for (const visitor of visitors) visitor.act = () => {};
  world.run(6000);
  for (const viewer of visitors) {
    const { crowd } = viewer.session.client!;
    const wrong = visitors.filter((visitor) => {
      const id = visitor.session.client!.you!;
      const { pose, cabinet, rank } = crowd.visitorAt(id, world.nowMs)!;
      if (cabinet !== visitor.cabinet || !pose.tracking !== !visitor.track) return true;
      if (!cabinet) {
        return Math.hypot(pose.x - visitor.place.x, pose.z - visitor.place.z) > (visitor.track ? 0.03 : 0.01);
      }
      const shown = rank === 0 && visitor.session.screen.started ? logs.get(visitor) : undefined;
      return JSON.stringify(crowd.screenOf(id)?.entries) !== JSON.stringify(shown);
    });
    assertEquals(
      {
        seed,
        people: crowd.people.length,
        wrong: wrong.map(({ look }) => look.initials),
        told: viewer.told,
        faults: world.faults,
      },
      { seed, people: visitors.length, wrong: [], told: [], faults: [] },
    );
  }
}
