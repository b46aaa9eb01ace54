import { clamp } from "../../core/shared/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MARGIN, MIDDLE, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CHOOSE,
  CONFIRM,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import type { RoomClient } from "../../net/mod.ts";
import { spellCode } from "./code_entry_scene.ts";
import { Invitation } from "./invitation.ts";
import type { RoomSession, ViewOf } from "./room_session.ts";

const NEW_ROOM = "No room had this code, so this one is new.";
const FOOTER = { top: 508, width: 136, height: 56, pitch: 144 };
/** The corner in which the switch for the hall stands. */
const HALL_SWITCH = { right: 150, bottom: 84 };

/** The part of a lobby that differs from game to game. */
export interface LobbyContent<Client extends RoomClient> {
  /** Where it is played, such as "the Pig cabinet". */
  readonly place: string;
  readonly menuLabel: string;
  /** A line on what will be played. */
  caption(view: ViewOf<Client>): string;
  /** Who sits where and what will be played, for a screen reader. */
  speech(view: ViewOf<Client>): string;
  /** What a visitor who cannot press start is waiting for. */
  waitingFor(view: ViewOf<Client>): string;
  paintSeats(painter: Painter, view: ViewOf<Client>): void;
}

/** The menus that open from a room. */
export interface RoomActions {
  askForCode(): void;
  openMenu(): void;
}

/** Paints the round trip to the server. */
export function paintPing(painter: Painter, ms: number, x: number, y: number, align?: "right"): void {
  painter.text(`PING ${Math.round(ms)} MS`, x, y, { size: 10, align, colour: COLOUR.grey });
}

/** A room before its game: the invitation, and who is ready. */
export class RoomLobbyScene<Client extends RoomClient> implements Scene {
  readonly #invitation: Invitation;
  /** The three buttons along the bottom of the screen. */
  readonly #footer: readonly Button[];

  constructor(
    private readonly host: CabinetHost,
    private readonly session: RoomSession<Client>,
    private readonly content: LobbyContent<Client>,
    actions: RoomActions,
  ) {
    this.#invitation = new Invitation(host, session);
    this.#footer = [
      { keys: ["l"], pad: "LB", label: "Copy link", press: () => this.#invitation.share() },
      { keys: ["j"], pad: "Y", label: "Join a room", press: actions.askForCode },
      { ...CHOOSE, label: content.menuLabel, press: actions.openMenu },
    ];
  }

  get stickLabel(): string | undefined {
    return this.#canStart ? "Ready" : undefined;
  }

  steer({ repeat }: StickInput): void {
    if (!repeat) this.#start();
  }

  point({ phase, x, y }: PointerInput): void {
    if (phase !== "down" || !this.#view) return;
    const next = this.#invitation.nextButton;
    const hall = this.#hallButton;
    if (y >= FOOTER.top) this.#footer[clamp(Math.round((x - MIDDLE) / FOOTER.pitch) + 1, 0, 2)].press();
    else if (hall && x < HALL_SWITCH.right && y < HALL_SWITCH.bottom) hall.press();
    else if (next && this.#invitation.covers(y)) next.press();
    else this.#start();
  }

  buttons(): readonly Button[] {
    const view = this.#view;
    if (!view) return this.#footer.slice(1);
    const start = { ...CONFIRM, label: view.canSit ? "Take the seat" : "Start", press: () => this.#start() };
    const wait = { ...BACK, label: "Not ready", press: () => this.session.client.pause() };
    const next = this.#invitation.nextButton;
    const hall = this.#hallButton;
    return [
      ...this.#canStart ? [start] : view.seat === null ? [] : [wait],
      ...this.#footer,
      ...hall ? [hall] : [],
      ...next ? [next] : [],
    ];
  }

  speech(): string {
    const view = this.#view;
    if (!view) return `${this.#connectingText}.`;
    return [
      `Room ${spellCode(this.session.code)}.`,
      this.session.isNewByLink && NEW_ROOM,
      this.content.speech(view),
      `${this.#prompt(view)}.`,
      this.#hallButton && `The room is ${this.session.openToHall ? "open" : "closed"} to the hall.`,
      this.#invitation.speech(),
    ].filter(Boolean).join(" ");
  }

  paint(painter: Painter): void {
    const view = this.#view;
    if (!view) return painter.text(this.#connectingText.toUpperCase(), MIDDLE, 270, { colour: COLOUR.waka });
    this.#invitation.paint(painter);
    paintPing(painter, view.pingMs, SCREEN.width - MARGIN, 18, "right");
    this.#paintHallSwitch(painter);
    const caption = this.session.isNewByLink ? NEW_ROOM : this.content.caption(view);
    painter.text(caption.toUpperCase(), MIDDLE, 360, { size: 12, colour: COLOUR.cyan });
    this.content.paintSeats(painter, view);
    painter.text(this.#prompt(view).toUpperCase(), MIDDLE, 478, { colour: COLOUR.waka });
    this.#footer.forEach((button, at) => {
      const x = MIDDLE + (at - 1) * FOOTER.pitch;
      painter.frame(x - FOOTER.width / 2, FOOTER.top, FOOTER.width, FOOTER.height, COLOUR.dim);
      painter.text(button.label.toUpperCase(), x, FOOTER.top + 19, { size: 11 });
      painter.text(this.host.prompt(button), x, FOOTER.top + 39, { size: 10, colour: COLOUR.grey });
    });
  }

  /** The room, while the connection to it is up. */
  get #view(): ViewOf<Client> | null {
    return this.session.status.kind === "connecting" ? null : this.session.view;
  }

  /** The switch that lets anyone in the hall walk up and join, for a seated player who is in one. */
  get #hallButton(): Button | undefined {
    const { host, session } = this;
    if (!host.hall || (this.#view?.seat ?? null) === null) return undefined;
    const press = (): void => {
      session.openToHall = !session.openToHall;
      host.sound("blip");
    };
    return {
      keys: ["u"],
      pad: "LT",
      label: session.openToHall ? "Close to the hall" : "Open to the hall",
      press,
    };
  }

  get #connectingText(): string {
    return this.session.view ? "Reconnecting" : "Connecting";
  }

  get #canStart(): boolean {
    const view = this.#view;
    return view !== null && (view.seat === null ? view.canSit : !view.seats[view.seat].ready);
  }

  #prompt(view: ViewOf<Client>): string {
    if (!this.#canStart) return this.content.waitingFor(view);
    return `${this.host.prompt(CONFIRM)} to ${view.canSit ? "play" : "start"}`;
  }

  #paintHallSwitch(painter: Painter): void {
    const button = this.#hallButton;
    if (!button) return;
    const open = this.session.openToHall;
    const style = { size: 10, align: "left" } as const;
    painter.text(`HALL: ${open ? "OPEN" : "CLOSED"}`, MARGIN, 18, {
      ...style,
      colour: open ? COLOUR.green : COLOUR.cyan,
    });
    painter.text(this.host.prompt(button, "TAP HERE"), MARGIN, 32, { ...style, colour: COLOUR.grey });
  }

  #start(): void {
    if (!this.#canStart) return;
    this.host.sound("select");
    this.session.client.start();
  }
}
