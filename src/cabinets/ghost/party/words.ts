import { rankingOf, winnerOf } from "../../../core/waka/mod.ts";
import { type PartyPicture, SEAT_NAMES } from "./seats.ts";

/** A heading and the line under it, with no full stops. */
export type Headline = readonly [heading: string, line: string];

function nameOf({ seat }: PartyPicture, named: number): string {
  return named === seat ? "You" : SEAT_NAMES[named];
}

/** Who is Waka, and what the player must do. */
export function describeTurn({ game: { party }, seat }: PartyPicture): Headline {
  if (seat === party.waka) return ["You are Waka", "Eat, and stay free"];
  const waka = `${SEAT_NAMES[party.waka]} is Waka`;
  return seat === null ? [waka, "You are watching"] : [`You are ${SEAT_NAMES[seat]}`, `${waka}: catch him`];
}

/** The catch that has just been made. */
export function describeCatch(picture: PartyPicture): Headline {
  const { from, by, to, points } = picture.game.party.handOver!;
  const prey = nameOf(picture, from).replace("You", "you");
  const next = `${nameOf(picture, to)} ${to === picture.seat ? "are" : "is"} Waka next`;
  if (by !== to) return [`The computer caught ${prey}`, next];
  return [`${nameOf(picture, by)} caught ${prey}`, points > 0 ? `${points} points taken` : next];
}

/** Who has won. */
export function describeWinner(picture: PartyPicture): string {
  const winner = winnerOf(picture.game);
  return winner === picture.seat ? "You win" : `${SEAT_NAMES[winner]} wins`;
}

/** Everyone's score, the highest first. */
export function describeScores(picture: PartyPicture): string {
  const { party } = picture.game;
  return `${
    rankingOf(party).map((seat) => `${nameOf(picture, seat)} ${party.seats[seat].score}`).join(", ")
  }.`;
}

/** A match in words. In play they change only now and then, so that a screen reader can keep up. */
export function speechOf(picture: PartyPicture, seesWaka: boolean): string {
  const { game, seat } = picture;
  if (game.phase === "caught") return `${describeCatch(picture).join(". ")}.`;
  const turn = describeTurn(picture);
  if (game.phase === "ready") {
    return `${turn.join(". ")}. ${describeScores(picture)} First to ${game.party.target}.`;
  }
  if (game.frightTicks > 0) return "The ghosts are frightened.";
  if (seat === null || seat === game.party.waka) return `${turn[0]}.`;
  return seesWaka ? "Waka is in sight." : "Waka is out of sight.";
}
