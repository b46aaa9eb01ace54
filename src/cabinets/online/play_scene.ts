import { type Coop, type Game, type GameEvent, isOpening, isOver } from "../../core/waka/mod.ts";
import { MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import type { Button } from "../../engine/scenes/mod.ts";
import { describeWatchers, MazeRoomScene, paintPing } from "../lobby/mod.ts";
import { debugButton, paintHud, paintResult, soundEvents, speechOf, standingOf } from "../maze/mod.ts";
import { describeRole, paintSeatTags, SEAT_NAMES } from "./seats.ts";

/** The games in a co-op room. */
export class RoomPlayScene extends MazeRoomScene<Coop> {
  protected readonly seatNames = SEAT_NAMES;

  speech(): string {
    const { banner, view } = this;
    const { game, seats } = view;
    if (banner) return `${banner.speech} ${standingOf(game)}`;
    const bots = SEAT_NAMES.filter((_, at) => seats[at].bot).map((name) => `The bot plays ${name}.`);
    return [speechOf(game), ...game.phase === "ready" ? [describeRole(view)] : [], ...bots].join(" ");
  }

  protected get isOpening(): boolean {
    return isOpening(this.level, this.view.game);
  }

  protected ownButtons(): Button[] {
    return [debugButton(this.mazeView)];
  }

  protected playSounds(game: Game, events: readonly GameEvent[]): void {
    soundEvents(this.host, game, events);
  }

  protected paintGame(painter: Painter, game: Game): void {
    const { view } = this;
    if (isOver(game)) paintResult(painter, game);
    else {
      this.mazeView.marked = game.phase === "ready" || this.banner ? view.seat : null;
      this.mazeView.paint(painter, game);
      paintHud(painter, game, `${describeWatchers(view)}  room ${this.session.code}`.toUpperCase());
      paintSeatTags(painter, view);
    }
    paintPing(painter, view.pingMs, MIDDLE, 14);
  }
}
