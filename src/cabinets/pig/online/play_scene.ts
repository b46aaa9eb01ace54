import type { Choice } from "../../../core/pig/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../../engine/draw/mod.ts";
import { type Button, CONFIRM, type StickInput } from "../../../engine/scenes/mod.ts";
import type { RoomSession } from "../../lobby/mod.ts";
import { CHOICES, TableScene } from "../table_scene.ts";
import { nameOf, promptTo } from "../words.ts";
import type { PigClient, PigRoomView } from "./lobby.ts";
import { type OnlineTable, placeOf } from "./table.ts";

/** The last seconds of a turn are counted down on the screen. */
const WARNING_SECONDS = 10;

/** An online game of Pig, for a player or a watcher. */
export class OnlinePlayScene extends TableScene<OnlineTable> {
  constructor(
    host: CabinetHost,
    table: OnlineTable,
    private readonly session: RoomSession<PigClient>,
    private readonly roomButtons: () => readonly Button[],
  ) {
    super(host, table);
  }

  /** Runs one tick, whether or not a menu covers it. */
  advance(): void {
    this.table.tick();
    this.updateAdvice();
  }

  steer({ repeat }: StickInput): void {
    if (!repeat) this.nudge();
  }

  override buttons(): readonly Button[] {
    const { seat, seats } = this.#room;
    const takeOver = {
      ...CHOICES.roll,
      keys: [...CHOICES.roll.keys, "h"],
      label: "Take over",
      press: () => this.nudge(),
    };
    const playNext = { ...CONFIRM, label: "Play the next game", press: () => this.nudge() };
    if (this.#plays) return [...this.table.stoodIn ? [takeOver] : super.buttons(), ...this.roomButtons()];
    return [...seat !== null && !seats[seat].ready ? [playNext] : [], ...this.roomButtons()];
  }

  override speech(): string {
    const { table } = this;
    const hurry = table.humanTurn && this.#warning !== null ? "Ten seconds left." : "";
    return [super.speech(), this.#standing.toLowerCase(), hurry].filter(Boolean).join(" ");
  }

  override paint(painter: Painter): void {
    const { table, session } = this;
    const { watchers } = this.#room;
    super.paint(painter);
    const caption = `ROOM ${session.code}${watchers > 0 ? ` +${watchers}` : ""}`;
    painter.text(caption, MIDDLE - 36, 21, { size: 10, colour: COLOUR.grey });
    const seconds = this.#warning;
    const who = table.humanTurn ? "YOU" : nameOf(table.match, table.seat);
    const warning = seconds === null ? "" : `A BOT PLAYS FOR ${who} IN ${seconds}`;
    const note = this.#standing || warning || (table.humanTurn ? this.tip : "");
    this.paintNote(painter, note, table.humanTurn || table.stoodIn);
  }

  protected get coached(): boolean {
    return this.#room.maze.coach;
  }

  protected get movesShown(): number {
    return this.table.movesShown;
  }

  protected nudge(): void {
    const { client } = this.session;
    if (!this.#plays) client.start();
    else if (this.table.stoodIn) client.takeOver();
  }

  protected override press(choice: Choice): void {
    if (!this.#plays || this.table.stoodIn) this.nudge();
    // Out of turn it would hurry the table, and everyone should see the others' throws alike.
    else if (this.table.humanTurn) super.press(choice);
  }

  get #room(): PigRoomView {
    return this.session.view!;
  }

  get #plays(): boolean {
    return placeOf(this.table.log, this.#room.seat) >= 0;
  }

  /** The seconds that the mover has left, once they are few. */
  get #warning(): number | null {
    const { secondsLeft, betweenGames } = this.#room;
    return !betweenGames && secondsLeft !== null && secondsLeft <= WARNING_SECONDS ? secondsLeft : null;
  }

  /** Why the visitor makes no moves, or nothing if they do. */
  get #standing(): string {
    const { seat, seats, canSit } = this.#room;
    if (this.session.status.kind === "connecting") return "RECONNECTING";
    if (this.#plays) return this.table.stoodIn ? promptTo(this.host, CHOICES.roll, "TAKE OVER") : "";
    if (seat === null) return canSit ? promptTo(this.host, CONFIRM, "SIT DOWN") : "WATCHING";
    return seats[seat].ready ? "YOU PLAY THE NEXT GAME" : promptTo(this.host, CONFIRM, "PLAY NEXT GAME");
  }
}
