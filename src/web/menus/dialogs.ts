import type { Question, Shareable } from "../../engine/cabinet/mod.ts";
import { CABINETS } from "../floor_plan.ts";
import { byId, element, openDialog } from "./dom.ts";
import { QuestionDialog } from "./question.ts";
import { fillShare } from "./share.ts";

/** The dialogs of index.html. */
export type DialogId = "menu" | "options" | "help" | "share" | "question";

/** What the dialogs ask of the rest of the page. */
export interface DialogHost {
  /** A dialog is about to cover the game. */
  onOpen(): void;
  /** No dialog is open any more. */
  onClose(): void;
  goTo(id: string): void;
}

/** Opens and closes the HTML dialogs, one at a time. */
export class Dialogs {
  readonly #question = new QuestionDialog();

  constructor(private readonly host: DialogHost) {
    byId("cabinets").append(...CABINETS.map(({ id, title }) => {
      const onclick = (): void => {
        host.goTo(id);
        this.close();
      };
      return element("button", { type: "button", value: id, onclick }, title);
    }));
    for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
      button.onclick = () => this.open(button.dataset.opens as DialogId);
    }
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.querySelector<HTMLElement>(".close")!.onclick = () => dialog.close();
      dialog.onclose = () => {
        if (openDialog()) return;
        // A focused button would keep Enter and Space from the game.
        (document.activeElement as HTMLElement | null)?.blur();
        host.onClose();
      };
    }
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
