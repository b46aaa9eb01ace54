import { encode } from "uqr";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import {
  COLOUR,
  MIDDLE,
  type Painter,
  paintPanel,
  paintParagraph,
  wrapLines,
} from "../../engine/draw/mod.ts";
import type { Button } from "../../engine/scenes/mod.ts";
import type { RoomSession } from "./room_session.ts";

const LOCAL_ONLY = "Only this computer can reach the server. To invite others, start it with";
const HOST_COMMAND = "deno task serve --host 0.0.0.0";

/** The light margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

let lastEncoded: { readonly text: string; readonly modules: boolean[][] } | null = null;

/** Paints a text's QR code, at most `side` wide, with `y` at its centre. Each module is whole real pixels. */
export function paintQrCode(painter: Painter, text: string, y: number, side: number): void {
  if (lastEncoded?.text !== text) {
    lastEncoded = { text, modules: encode(text, { ecc: "M", border: QUIET_ZONE }).data };
  }
  const { modules } = lastEncoded;
  const pitch = Math.max(1, Math.floor(side / modules.length / painter.pixel)) * painter.pixel;
  const width = pitch * modules.length;
  const left = painter.snap(MIDDLE - width / 2);
  const top = painter.snap(y - width / 2);
  painter.rect(left, top, width, width, COLOUR.white);
  modules.forEach((line, row) =>
    line.forEach((dark, column) => {
      if (dark) painter.rect(left + column * pitch, top + row * pitch, pitch, pitch, COLOUR.black);
    })
  );
}

/** The upper half of a lobby: the room's code, its link and the link's QR code. */
export class Invitation {
  /** Which of the server's addresses is shown. Only the player can tell which is on the friend's network. */
  #address = 0;

  constructor(private readonly host: CabinetHost, private readonly session: RoomSession) {}

  /** The button that shows the next address, if there are several. */
  get nextButton(): Button | undefined {
    const { length } = this.session.links;
    const press = (): void => void (this.#address = (this.#address + 1) % length);
    return length > 1 ? { keys: ["n"], pad: "RB", label: "Next address", press } : undefined;
  }

  /** Whether a height is on the QR code, the link or what stands beside them. */
  covers(y: number): boolean {
    return y > 84 && y < 344;
  }

  /** Opens the dialog from which the link is copied. */
  share(): void {
    const { code, links } = this.session;
    const link = this.#link;
    const others = links.filter((other) => other !== link);
    const note = links.length > 0
      ? "Whoever opens this link takes a free seat, or else watches."
      : `This link works in another window here. ${LOCAL_ONLY} ${HOST_COMMAND}`;
    const alternatives = others.length > 0 ? ` If it does not open, try ${others.join(" or ")}` : "";
    this.host.share({ title: `Room ${code}`, note: note + alternatives, link, files: [] });
  }

  /** What there is to say besides the code, if anything. */
  speech(): string {
    const { links, hasCompany } = this.session;
    if (links.length > 1) return `${this.#addressCount}: ${this.#link}`;
    return links.length > 0 || hasCompany ? "" : `${LOCAL_ONLY} ${HOST_COMMAND}`;
  }

  /** Where no other computer can reach the server, the command that would let it replaces the QR code. */
  paint(painter: Painter): void {
    const { code, links } = this.session;
    painter.text("ROOM CODE", MIDDLE, 18, { size: 12, colour: COLOUR.grey });
    painter.text(code, MIDDLE, 56, { size: 40, colour: COLOUR.orange });
    painter.text(this.#link, MIDDLE, 332, { size: 12 });
    if (links.length === 0) {
      paintPanel(painter, 112, 400, 176, COLOUR.dim);
      paintParagraph(painter, LOCAL_ONLY, MIDDLE, 172, { size: 12, letters: 30, pitch: 22 });
      return painter.text(HOST_COMMAND, MIDDLE, 244, { size: 12, colour: COLOUR.green });
    }
    paintQrCode(painter, this.#link, 201, 230);
    if (!this.nextButton) return;
    paintSideNote(painter, this.#addressCount, MIDDLE - 170);
    paintSideNote(painter, `Next address: ${this.host.prompt(this.nextButton)}`, MIDDLE + 170);
  }

  get #link(): string {
    return this.session.links[this.#address] ?? this.session.localLink;
  }

  get #addressCount(): string {
    return `Address ${this.#address + 1} of ${this.session.links.length}`;
  }
}

function paintSideNote(painter: Painter, text: string, x: number): void {
  wrapLines(text.toUpperCase(), 8).forEach((line, at) => {
    painter.text(line, x, 180 + 18 * at, { size: 10, colour: COLOUR.cyan });
  });
}
