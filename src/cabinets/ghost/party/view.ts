import {
  ghostOfSeat,
  PHASE_TICKS,
  playersOf,
  rankingOf,
  seatOfGhost,
  SIGHT_CELLS,
  winnerOf,
} from "../../../core/waka/mod.ts";
import { COLOUR, MARGIN, MIDDLE, type Painter, paintPanel, SCREEN } from "../../../engine/draw/mod.ts";
import { type ActorPosition, type Board, MazeView, paintWaka } from "../../maze/mod.ts";
import { paintSeatGhost, type PartyPicture, SEAT_COLOURS, SEAT_NAMES } from "./seats.ts";
import { describeCatch, describeTurn, describeWinner, type Headline } from "./words.ts";

const CARD = { top: 3, height: 42, gap: 4, widest: 150 };
const HEADLINE = { height: 72, upperTop: 84, lowerTop: 440 };
/** The share of a catch in which its points fly to the catcher's card. */
const FLIGHT_SHARE = 0.8;
const FOOT_Y = SCREEN.height - 24;

/** Where a seat's card stands in the row of scores. */
function cardOf({ game }: PartyPicture, seat: number): { left: number; width: number } {
  const players = playersOf(game.party);
  const pitch = Math.min(CARD.widest, (SCREEN.width - CARD.gap) / players.length);
  return {
    left: MIDDLE + CARD.gap / 2 + (players.indexOf(seat) - players.length / 2) * pitch,
    width: pitch - CARD.gap,
  };
}

function paintCard(painter: Painter, picture: PartyPicture, seat: number): void {
  const { party } = picture.game;
  const { left, width } = cardOf(picture, seat);
  const { top, height } = CARD;
  const { score } = party.seats[seat];
  const colour = SEAT_COLOURS[seat];
  const yours = seat === picture.seat;
  painter.rect(left, top, width, height, colour, yours ? 0.3 : 0.12);
  painter.rect(left, top + height - 5, width, 5, colour, 0.25);
  painter.rect(left, top + height - 5, width * Math.min(1, score / party.target), 5, colour);
  if (yours) painter.frame(left - 1, top - 1, width + 2, height + 2, COLOUR.white);
  const icon = { x: left + 14, y: top + 20, scale: 0.8 };
  if (seat === party.waka) paintWaka(painter, icon, 0, "right", true);
  else paintSeatGhost(painter, icon, seat);
  const name = picture.bots[seat] ? "BOT" : yours ? "YOU" : SEAT_NAMES[seat].toUpperCase();
  const style = { align: "left", maxWidth: width - 31 } as const;
  painter.text(name, left + 28, top + 11, { ...style, size: 10, colour: yours ? COLOUR.white : colour });
  painter.text(`${score}`, left + 28, top + 26, { ...style, size: 12 });
}

/** The colour of what the player steers. */
function colourOf({ game, seat }: PartyPicture): number | undefined {
  return seat === null ? undefined : seat === game.party.waka ? COLOUR.waka : SEAT_COLOURS[seat];
}

/** Paints a headline in the half of the screen that does not hold `clearOfY`. */
function paintHeadline(painter: Painter, [heading, line]: Headline, colour: number, clearOfY: number): void {
  const top = clearOfY < HEADLINE.upperTop + 2 * HEADLINE.height ? HEADLINE.lowerTop : HEADLINE.upperTop;
  const width = SCREEN.width - 2 * MARGIN;
  paintPanel(painter, top, width, HEADLINE.height, colour);
  painter.text(heading.toUpperCase(), MIDDLE, top + 27, { size: 26, colour, maxWidth: width - 20 });
  painter.text(line.toUpperCase(), MIDDLE, top + 54, { size: 14, maxWidth: width - 20 });
}

/** Paints a party's matches in one level, as one seat or a watcher sees them. */
export class PartyView extends MazeView {
  /** Whether nothing may fly across the screen. */
  reducedMotion = false;

  /** Takes the sight of a picture's seat, which `shows` then answers for. */
  lookFrom({ game, seat }: PartyPicture): void {
    const ghost = seat === null ? null : ghostOfSeat(game.party, seat);
    this.viewer = ghost === null ? null : { ghost, sightCells: SIGHT_CELLS };
  }

  /** Paints a match in play: the maze, the scores, and who is who. The last line of the screen stays free. */
  paintMatch(painter: Painter, picture: PartyPicture): void {
    const { game, seat } = picture;
    const colour = colourOf(picture);
    this.lookFrom(picture);
    this.wallColour = colour;
    this.marked = seat === game.party.waka && game.phase === "ready" ? 0 : null;
    let waka: ActorPosition = { x: 0, y: 0, scale: 1 };
    let ownY = 0;
    this.paint(painter, game, (board) => {
      waka = board.place(game.players[0]);
      ownY = this.viewer ? board.place(game.ghosts[this.viewer.ghost]).y : waka.y;
      this.#paintRings(painter, board, picture);
    });
    // For a moment at the start, the server has yet to say who plays.
    if (playersOf(game.party).length === 0) return;
    for (const player of playersOf(game.party)) paintCard(painter, picture, player);
    const turn = describeTurn(picture);
    painter.text(turn[0].toUpperCase(), MARGIN, FOOT_Y, { size: 12, align: "left", colour });
    painter.text(`FIRST TO ${game.party.target}`, SCREEN.width - MARGIN, FOOT_Y, {
      size: 12,
      align: "right",
    });
    if (game.phase === "ready") paintHeadline(painter, turn, colour ?? SEAT_COLOURS[game.party.waka], ownY);
    else if (game.phase === "caught") this.#paintCatch(painter, picture, waka);
  }

  /** Rings the actors that belong to a seat, in its colour, which tells them from the computer's ghosts. */
  #paintRings(painter: Painter, board: Board, { game }: PartyPicture): void {
    if (game.phase === "caught") return;
    const ghosts = game.ghosts.flatMap((actor, index) =>
      game.steering[index] && game.invisibleTicks === 0
        ? [{ actor, seat: seatOfGhost(game.party, index) }]
        : []
    );
    for (const { actor, seat } of [{ actor: game.players[0], seat: game.party.waka }, ...ghosts]) {
      if (!this.shows(game, actor)) continue;
      const { x, y, scale } = board.place(actor);
      painter.sprite("ring", x, y, 36 * scale, SEAT_COLOURS[seat], 0.8);
    }
  }

  #paintCatch(painter: Painter, picture: PartyPicture, waka: ActorPosition): void {
    const { party, phaseAge } = picture.game;
    const { by, to, points } = party.handOver!;
    paintHeadline(painter, describeCatch(picture), by === to ? SEAT_COLOURS[to] : COLOUR.grey, waka.y);
    if (points === 0) return;
    const { left, width } = cardOf(picture, to);
    const share = this.reducedMotion ? 1 : Math.min(1, phaseAge / PHASE_TICKS.caught / FLIGHT_SHARE) ** 2;
    const x = waka.x + share * (left + width / 2 - waka.x);
    const y = waka.y + share * (CARD.top + CARD.height + 14 - waka.y);
    painter.rect(x - 42, y - 11, 84, 22, COLOUR.black);
    painter.text(`+${points}`, x, y, { colour: SEAT_COLOURS[to] });
  }
}

/** Paints who has won, and everyone's score. The last fifth of the screen stays free. */
export function paintStandings(painter: Painter, picture: PartyPicture): void {
  const { party } = picture.game;
  const winner = winnerOf(picture.game);
  paintSeatGhost(painter, { x: MIDDLE, y: 70, scale: 3 }, winner);
  painter.text(describeWinner(picture).toUpperCase(), MIDDLE, 144, {
    size: 36,
    colour: SEAT_COLOURS[winner],
  });
  const head = { size: 10, align: "right", colour: COLOUR.grey } as const;
  painter.text("CATCHES", 306, 192, head);
  painter.text("SCORE", 416, 192, head);
  rankingOf(party).forEach((seat, place) => {
    const y = 224 + 46 * place;
    const { score, catches } = party.seats[seat];
    const colour = SEAT_COLOURS[seat];
    const share = Math.min(1, score / party.target);
    painter.rect(24, y - 20, 400 * share, 40, colour, 0.25);
    painter.frame(24, y - 20, 400, 40, seat === picture.seat ? COLOUR.white : COLOUR.dim);
    paintSeatGhost(painter, { x: 48, y, scale: 1 }, seat);
    const tag = seat === picture.seat ? " (YOU)" : picture.bots[seat] ? " (BOT)" : "";
    painter.text(SEAT_NAMES[seat].toUpperCase() + tag, 72, y, { size: 14, align: "left", colour });
    painter.text(`${catches}`, 306, y, { align: "right" });
    painter.text(`${score}`, 416, y, { align: "right" });
  });
}
