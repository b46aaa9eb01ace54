import type { Question, Shareable } from "../../engine/cabinet/mod.ts";
import { TABLE_SEAT } from "../../room/mod.ts";
import { CABINETS } from "../floor_plan.ts";
import { byId, download, element, openDialog } from "./dom.ts";
import { notify } from "./notices.ts";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API.
    return document.execCommand("copy");
  }
}

/** Fills the share dialog with an offer. */
function fillShare({ title, note, link, text, files }: Shareable): void {
  const field = byId<HTMLInputElement>("share-link");
  byId("share-title").textContent = title;
  byId("share-note").textContent = note;
  byId("share-status").textContent = "";
  byId("share-row").hidden = link === undefined;
  const { href } = new URL(link ?? "", location.origin + location.pathname);
  field.value = text ? `${text} ${href}` : href;
  byId("share-copy").textContent = text ? "Copy the text" : "Copy the link";
  byId("share-copy").onclick = async () => {
    byId("share-status").textContent = await copy(field)
      ? "Copied."
      : "Select the link and copy it yourself.";
  };
  byId("share-files").replaceChildren(
    ...files.map(({ name, text }) =>
      element("button", { type: "button", onclick: () => download(name, text) }, `Save ${name}`)
    ),
  );
}

const MOVE_KEYS = /^Arrow/;

/** The dialog that asks before something is discarded. */
class QuestionDialog {
  readonly #dialog = byId<HTMLDialogElement>("question");
  readonly #yes = byId("question-yes");
  readonly #no = byId("question-no");
  #pointerX = 0;

  constructor() {
    addEventListener("pointerdown", ({ clientX }) => this.#pointerX = clientX, true);
    this.#dialog.onkeydown = (event) => {
      // The focus lingers in a closed dialog until the next frame.
      if (!this.#dialog.open) return;
      const key = event.repeat || event.ctrlKey || event.metaKey ? "" : event.key.toLowerCase();
      if (key === "y") this.#yes.click();
      else if (key === "n") this.#no.click();
      else if (MOVE_KEYS.test(event.key)) (event.target === this.#no ? this.#yes : this.#no).focus();
      else if (!event.repeat) return;
      event.preventDefault();
    };
  }

  /** Puts a question in the dialog. The harmless answer takes the side that the pointer was last on. */
  fill({ text, yes, no, onYes }: Question): void {
    byId("question-title").textContent = text;
    this.#yes.lastChild!.textContent = yes;
    this.#no.lastChild!.textContent = no;
    this.#dialog.classList.toggle("mirrored", this.#pointerX > innerWidth / 2);
    this.#yes.onclick = () => {
      if (!this.#dialog.open) return;
      this.#dialog.close();
      onYes();
    };
  }
}

/** The dialogs of index.html, and the hall's. */
export type DialogId = "menu" | "options" | "help" | "trophies" | "share" | "question" | "emotes" | "figure";

/** What the dialogs ask of the rest of the page. */
export interface DialogHost {
  /** A dialog is about to cover the game. */
  onOpen(): void;
  /** No dialog is open any more. */
  onClose(): void;
  /** Goes to a cabinet, or to `TABLE_SEAT`. */
  goTo(id: string): void;
}

/** Opens and closes the HTML dialogs, one at a time. */
export class Dialogs {
  /** May add to the share dialog, once it has been filled. */
  onShare: (offer: Shareable) => void = () => {};
  readonly #question = new QuestionDialog();

  constructor(private readonly host: DialogHost) {
    byId("cabinets").append(...[...CABINETS, { id: TABLE_SEAT, title: "MAZE TABLE" }].map(({ id, title }) => {
      const onclick = (): void => {
        host.goTo(id);
        this.close();
      };
      return element("button", { type: "button", value: id, onclick }, title);
    }));
    for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
      button.onclick = () => this.open(button.dataset.opens as DialogId);
    }
    for (const dialog of document.querySelectorAll("dialog")) this.bind(dialog);
  }

  /** Makes a dialog's Close button work, and hands the controls back when it closes. */
  bind(dialog: HTMLDialogElement): void {
    dialog.querySelector<HTMLElement>(".close")!.onclick = () => dialog.close();
    dialog.onclose = () => {
      if (openDialog()) return;
      // A focused button would keep Enter and Space from the game.
      (document.activeElement as HTMLElement | null)?.blur();
      this.host.onClose();
    };
  }

  /** Opens a dialog in place of any other. The menu opens with `current` in focus. */
  open(id: DialogId, current?: string): void {
    this.host.onOpen();
    document.exitPointerLock?.();
    this.close();
    // This is also how a gamepad, which cannot reach its button, puts the panel away.
    byId("problems").hidden = true;
    byId<HTMLDialogElement>(id).showModal();
    byId(id).querySelector<HTMLElement>(`button[value="${current}"]`)?.focus();
  }

  /** Opens a dialog, or closes it if it is the open one. */
  toggle(id: DialogId): void {
    if (openDialog()?.id === id) this.close();
    else this.open(id);
  }

  /** Closes whichever dialog is open. */
  close(): void {
    openDialog()?.close();
  }

  /** Opens the dialog with a link to copy and files to save. */
  share(offer: Shareable): void {
    fillShare(offer);
    this.onShare(offer);
    this.open("share");
  }

  /** Opens the dialog that asks before something is discarded. */
  confirm(question: Question): void {
    this.#question.fill(question);
    this.open("question");
  }

  /** Puts the last game's replay in the menu. */
  keepReplay(offer: () => Shareable): void {
    const button = byId<HTMLButtonElement>("menu-replay");
    button.hidden = false;
    button.onclick = () => this.share(offer());
  }
}

/** Shows the menu's full-screen button, unless the browser has no such mode, as on an iPhone. */
export function bindFullScreenButton(): void {
  const button = byId("menu-full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () => {
    // The full-screen page would lie over a dialog that was open before it.
    openDialog()?.close();
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => notify("The browser refused full screen. It needs a key, click or tap."));
  };
  document.onfullscreenchange = () =>
    button.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
}
