// The hall's own dialogs: what to say, how to look, and the invitation.
import type { BrowserTab } from "../../cabinets/lobby/mod.ts";
import { HATS, VISITOR_COLOURS } from "../../core/world/mod.ts";
import { EMOTES, invitationBases } from "../../net/mod.ts";
import { loadPrizes } from "../../room/mod.ts";
import type { DialogId, Dialogs } from "../menus/dialogs.ts";
import { byId, element } from "../menus/dom.ts";
import type { Profile } from "./profile.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"];

/** The light margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

/** A button. */
export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, label);
}

function addDialog(dialogs: Dialogs, id: DialogId, title: string, ...children: Node[]): void {
  const close = element("button", { type: "button", className: "close" }, "Close");
  const header = element("header", {}, element("h2", { id: `${id}-title` }, title), close);
  const dialog = element("dialog", { id }, header, ...children);
  dialog.setAttribute("aria-labelledby", `${id}-title`);
  document.body.append(dialog);
  dialogs.bind(dialog);
}

/** Adds the dialog of emotes, and gives what opens it. */
export function addEmoteDialog(dialogs: Dialogs, say: (emote: number) => void): () => void {
  const buttons = EMOTES.map(({ text }, index) => {
    const choice = button(text, () => {
      dialogs.close();
      say(index);
    });
    choice.prepend(element("kbd", { ariaHidden: "true" }, `${index + 1}`));
    return choice;
  });
  addDialog(dialogs, "emotes", "Say", element("div", { className: "grid" }, ...buttons));
  return () => {
    dialogs.open("emotes");
    buttons[0].focus();
  };
}

function select(options: readonly (readonly [value: string, label: string])[]): HTMLSelectElement {
  return element("select", {}, ...options.map(([value, label]) => element("option", { value }, label)));
}

/** The dialog in which the player picks their initials, colour and hat. */
export class FigureDialog {
  /** Lists work with every device, and open no keyboard over the dialog. */
  readonly #letters = ["First", "Second", "Third"].map((which) =>
    Object.assign(select([["", "–"], ...LETTERS.map((letter) => [letter, letter] as const)]), {
      ariaLabel: `${which} initial`,
    })
  );
  readonly #colour = select([
    ["", "Any"],
    ...VISITOR_COLOURS.map(({ name }, at) => [`${at}`, name] as const),
  ]);
  readonly #hat = element("select", {});
  readonly #locked = element("ul", { tabIndex: 0, ariaLabel: "Hats still to earn" });

  constructor(private readonly dialogs: Dialogs, private readonly profile: Profile) {
    this.#colour.oninput = () =>
      profile.change({ colour: this.#colour.value === "" ? null : Number(this.#colour.value) });
    this.#hat.oninput = () => profile.change({ hat: this.#hat.value });
    addDialog(
      dialogs,
      "figure",
      "Your figure",
      element("p", {}, "Others in the hall see these. With no initials, you are given a number."),
      element("div", { id: "figure-initials" }, element("span", {}, "Initials"), ...this.#letters),
      element("label", {}, "Colour ", this.#colour),
      element("label", {}, "Hat ", this.#hat),
      element("h3", {}, "Trophies unlock hats"),
      this.#locked,
    );
    // Halfway through a change, initials may spell something else.
    byId("figure").addEventListener(
      "close",
      () => profile.change({ initials: this.#letters.map(({ value }) => value).join("") }),
    );
  }

  /** Opens it with the stored values. */
  async open(): Promise<void> {
    const { initials, colour, hat } = this.profile.look;
    this.#letters.forEach((letter, at) => letter.value = initials[at] ?? "");
    this.#colour.value = colour === null ? "" : `${colour % VISITOR_COLOURS.length}`;
    this.#hat.replaceChildren(
      ...HATS.filter((one) => this.profile.mayWear(one)).map(({ id, name }) =>
        element("option", { value: id }, name)
      ),
    );
    this.#hat.value = hat;
    this.dialogs.open("figure");
    const texts = (await loadPrizes().catch(() => null))?.TROPHY_TEXTS;
    const locked = HATS.filter((one) => !this.profile.mayWear(one)).map(({ name, trophy }) =>
      element("li", {}, element("b", {}, name), texts && trophy ? `: ${texts[trophy].hint}.` : "")
    );
    this.#locked.replaceChildren(...locked.length > 0 ? locked : [element("li", {}, "You have them all.")]);
  }
}

function qrCode(text: string): HTMLCanvasElement {
  const canvas = element("canvas", {
    id: "hall-qr",
    role: "img",
    ariaLabel: "The link's QR code",
    hidden: true,
  });
  // Without the code there is still the link.
  paintQrCode(canvas, text).catch(() => {});
  return canvas;
}

/** Few visits need the encoder, so it is fetched here. */
async function paintQrCode(canvas: HTMLCanvasElement, text: string): Promise<void> {
  const { encode } = await import("./qr_encoder.ts");
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  Object.assign(canvas, { width: size, height: size, hidden: false });
  const context = canvas.getContext("2d")!;
  data.forEach((line, y) =>
    line.forEach((dark, x) => {
      context.fillStyle = dark ? "#000" : "#fff";
      context.fillRect(x, y, 1, 1);
    })
  );
}

/** Shows a private hall's link and its QR code. `address` picks among those at which the server may be reached. */
export function showInvitation(dialogs: Dialogs, tab: BrowserTab, code: string, address = 0): void {
  const bases = invitationBases(tab.pageUrl, tab.serverAddresses ?? "");
  const link = new URL(`?hall=${code}`, bases[address] ?? tab.pageUrl).href;
  const note = bases.length > 0
    ? "Whoever opens this link comes into your hall."
    : "This link works in another window here. Only this computer can reach the server: " +
      "to invite others, start it with deno task serve --host 0.0.0.0";
  dialogs.share({ title: `Hall ${code}`, note, link, files: [] });
  if (bases.length > 0) byId("share-files").append(qrCode(link));
  if (bases.length < 2) return;
  const next = () => showInvitation(dialogs, tab, code, (address + 1) % bases.length);
  byId("share-files").append(button(`Address ${address + 1} of ${bases.length}: show the next`, next));
}
