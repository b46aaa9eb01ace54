import { botsBeside, ONLINE_PIG, type OnlinePig, type PigSetup } from "../../../core/pig/mod.ts";
import { COLOUR } from "../../../engine/draw/mod.ts";
import type { TurnClient, TurnView } from "../../../net/mod.ts";
import {
  describeSeat,
  describeWatchers,
  type LobbyContent,
  paintSeatCards,
  type SeatCard,
} from "../../lobby/mod.ts";
import { kindOf } from "../words.ts";

/** A client of a Pig room. */
export type PigClient = TurnClient<OnlinePig>;

/** What it shows. */
export type PigRoomView = TurnView<OnlinePig>;

/** The name of the person in a seat: their initials, or else the seat's number. */
export function seatName(initials: readonly string[], seat: number): string {
  return initials[seat] || `P${seat + 1}`;
}

/** The bots and the coach, in a few words. */
export function describeSetup({ bots, coach }: PigSetup): string {
  return `${bots.length || "No"} bot${bots.length === 1 ? "" : "s"}, coach ${coach ? "on" : "off"}`;
}

/** What keeps the next game from beginning, as a player who is ready, or a watcher, sees it. */
export function waitingFor({ seat, seats, maze }: PigRoomView): string {
  if (seat === null) return "Watching: every seat is taken";
  const seated = seats.filter(({ presence }) => presence !== "empty");
  if (seated.length < ONLINE_PIG.minPeople(maze)) return "Waiting for another player";
  const late = seated.filter(({ ready }) => !ready).length;
  return late === 0 ? "Starting" : `Waiting for ${late} to get ready`;
}

/** The people in their seats, with the bots in the last seats that are free. */
function cardsOf({ seat: own, seats, initials, maze }: PigRoomView): SeatCard[] {
  const free = [...seats.keys()].filter((at) => seats[at].presence === "empty");
  const bots = botsBeside(maze, seats.length - free.length);
  return seats.map((seat, at) => {
    const bot = bots[free.indexOf(at) - (free.length - bots.length)];
    if (bot && free.includes(at)) {
      return { name: "Bot", state: kindOf(bot), colour: COLOUR.cyan, ready: true, yours: false };
    }
    const empty = seat.presence === "empty";
    return {
      name: empty ? `${at + 1}` : seatName(initials, at),
      state: describeSeat(seat),
      colour: empty ? null : COLOUR.pink,
      ready: seat.ready && seat.presence === "here",
      yours: at === own,
    };
  });
}

/** The lobby of a Pig room. */
export const PIG_LOBBY: LobbyContent<PigClient> = {
  place: "the Pig cabinet",
  menuLabel: "Bots & more",
  caption: (view) =>
    view.secondsLeft === null
      ? `${describeSetup(view.maze)}   ${describeWatchers(view)}`.trim()
      : `Those who are ready start in ${view.secondsLeft}`,
  speech(view) {
    const role = view.seat === null ? "watching" : seatName(view.initials, view.seat);
    const people = cardsOf(view).filter(({ colour }) => colour === COLOUR.pink);
    const seats = people.map(({ name, state }) => `${name}: ${state}.`).join(" ");
    const soon = view.secondsLeft === null ? "" : " Those who are ready start within 30 seconds.";
    return `Pig. You are ${role}. ${seats} ${describeSetup(view.maze)}.${soon}`;
  },
  waitingFor,
  paintSeats: (painter, view) => paintSeatCards(painter, cardsOf(view)),
};
