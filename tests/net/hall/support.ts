import type { HallRequest } from "../../../src/net/hall/messages.ts";
import { ScriptedClient } from "../scripted_client.ts";
import { type Link, SimulatedNetwork, World } from "../world.ts";
import { memoryStorage, ScriptedVisitor } from "./scripted_visitor.ts";

/** The room code of the private hall that tests use. */
export const CLUB = "PRIVATEHALLCLUB";

const FRAME_MS = 50;

/** A visitor at the end of a simulated link. */
export class SimulatedVisitor extends ScriptedVisitor {
  /** Runs before each frame, and is given its seconds. */
  act: (seconds: number) => void = () => {};
  /** While true, the page runs no frames. */
  frozen = false;

  constructor(readonly network: SimulatedNetwork, code: string | null, browserStorage = memoryStorage()) {
    const { world } = network;
    super({
      pageUrl: "http://arcade.test/",
      tabStorage: memoryStorage(),
      browserStorage,
      now: () => world.nowMs,
      fraction: () => world.random.fraction(),
      dial: (address, events) => network.dial(address.split("/").at(-1)!, events),
    }, code);
    world.every(FRAME_MS, () => {
      if (this.frozen) return;
      this.act(FRAME_MS / 1000);
      this.update();
    });
  }

  /** The types of the messages sent since the last call. */
  takeSaid(): string[] {
    return this.network.said.splice(0).map((text) => JSON.parse(text).type);
  }

  /** Starts a new page with the same storage. Unless `cleanly`, the server is not told that the old one has gone. */
  reload(cleanly: boolean): void {
    if (cleanly) this.network.cut();
    this.session = this.newSession();
  }
}

/** A visitor as another sees them now. */
export function seenBy({ session, network }: SimulatedVisitor, initials: string) {
  const { id } = session.people.find((person) => person.initials === initials)!;
  const { crowd } = session.client!;
  return { ...crowd.visitorAt(id, network.world.nowMs)!, screen: crowd.screenOf(id)?.entries };
}

/** A server and its halls' visitors, on a seeded clock. */
export class HallWorld extends World {
  /** A visitor who has had time to get in. With a null code, they go to the public halls. */
  visit(
    initials = "",
    code: string | null = "CLUB",
    link: Partial<Link> = {},
    browser = memoryStorage(),
  ): SimulatedVisitor {
    const network = new SimulatedNetwork(this, { roundTripMs: 40, jitterMs: 0, drift: 0, ...link });
    const visitor = new SimulatedVisitor(network, code, browser);
    visitor.look = { ...visitor.look, initials };
    this.run(400);
    return visitor;
  }

  /** A connection to the private hall that has said only hello, a look named RAW, and these. */
  raw(...requests: HallRequest[]): ScriptedClient {
    const client = new ScriptedClient(this.manager, CLUB).hello({
      game: "hall",
      entry: { mode: "open", maze: null },
    });
    for (const request of [{ type: "look", initials: "RAW", colour: 0, hat: "" }, ...requests]) {
      client.say(request);
    }
    return client;
  }
}
