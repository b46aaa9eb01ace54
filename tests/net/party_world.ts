import { BUILT_IN_MAZES, type OnlineParty, PARTY, type PartySetup } from "../../src/core/waka/mod.ts";
import { type Link, type SimulatedClient, Simulation } from "./world.ts";

/** A client in a ghost party. */
export type Guest = SimulatedClient<OnlineParty>;

/** A simulation of the ghost party. */
export class PartyWorld extends Simulation<OnlineParty> {
  constructor(seed = 1) {
    super(PARTY, seed);
  }

  /** A player for each link, in the order of their seats, once the match has begun for all. */
  startParty(links: Partial<Link>[], maze: PartySetup = BUILT_IN_MAZES[0]): Guest[] {
    const guests = links.map((link, at) =>
      this.enter(at === 0 ? { mode: "create", maze } : { mode: "join" }, link)
    );
    for (const guest of guests) guest.client.start();
    this.until(() =>
      guests.every(({ status, view }, seat) =>
        status === "playing" && view.confirmed.party.seats[seat].standing === "in"
      )
    );
    return guests;
  }
}
