import type { Question } from "../../engine/cabinet/mod.ts";
import { byId } from "./dom.ts";

const MOVE_KEYS = /^Arrow/;

/** The dialog that asks before something is discarded. */
export class QuestionDialog {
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
