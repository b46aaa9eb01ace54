import { MIN_PARTY_PLAYERS, type OnlineParty, targetFor } from "../../../core/waka/mod.ts";
import type { ClientView, RollbackClient } from "../../../net/mod.ts";
import { describeSeat, describeWatchers, type LobbyContent, paintSeatCards } from "../../lobby/mod.ts";
import { SEAT_COLOURS, SEAT_NAMES } from "./seats.ts";

/** The client of a party. */
export type PartyClient = RollbackClient<OnlineParty>;

function seatedIn({ seats }: ClientView): number[] {
  return [...seats.keys()].filter((seat) => seats[seat].presence !== "empty");
}

function targetIn(view: ClientView<OnlineParty>): number {
  return targetFor(view.maze, seatedIn(view).length);
}

/** The lobby of a party's room. */
export const PARTY_LOBBY: LobbyContent<PartyClient> = {
  place: "Be the Ghost",
  menuLabel: "Maze & more",
  caption: (view) => `${view.maze.name}, first to ${targetIn(view)}   ${describeWatchers(view)}`.trim(),
  speech(view) {
    const seats = seatedIn(view).map((seat) => `${SEAT_NAMES[seat]}: ${describeSeat(view.seats[seat])}.`);
    const role = view.seat === null ? "watching" : SEAT_NAMES[view.seat];
    return `Ghost party. You are ${role}. ${seats.join(" ")} Maze: ${view.maze.name}. ` +
      `Only Waka scores. Catch him to take his place. First to ${targetIn(view)}.`;
  },
  waitingFor(view) {
    if (view.seat === null) return "Watching: all seats are taken";
    const seated = seatedIn(view);
    const late = seated.filter((seat) => !view.seats[seat].ready);
    if (seated.length < MIN_PARTY_PLAYERS) return "Waiting for a second player";
    return late.length === 1 ? `Waiting for ${SEAT_NAMES[late[0]]}` : "Waiting for the others";
  },
  paintSeats: (painter, view) =>
    paintSeatCards(
      painter,
      view.seats.map((state, seat) => ({
        name: SEAT_NAMES[seat],
        state: describeSeat(state),
        colour: state.presence === "empty" ? null : SEAT_COLOURS[seat],
        ready: state.ready && state.presence === "here",
        yours: seat === view.seat,
      })),
    ),
};
