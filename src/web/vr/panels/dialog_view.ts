import { changeValue, type FocusStep } from "../../menus/dialog_gamepad.ts";
import { openDialog } from "../../menus/dom.ts";
import { COLOURS } from "./content.ts";
import type { Area } from "./layout.ts";
import { controlOf, isTextBox, type TextBox } from "./page_controls.ts";
import { PageReader } from "./page_reader.ts";
import { optionList } from "./pickers.ts";
import { DIALOG_HEIGHT } from "./placement.ts";
import type { Sheet } from "./sheet.ts";
import { Watcher } from "./watcher.ts";

/** A dialog's width in pixels. */
export const DIALOG_WIDTH = 1180;
/** This leaves room below for the letter picker. */
const HEIGHT_WHILE_WRITING = 560;
/** How long a closed dialog waits for the browser to say so. */
const CLOSE_EVENT_SECONDS = 0.25;

function titleOf(select: HTMLSelectElement): string {
  return select.getAttribute("aria-label") ?? select.labels[0]?.firstChild?.textContent?.trim() ?? "";
}

/** Keeps a sheet in step with whichever dialog is open. */
export class DialogView {
  dialog: HTMLDialogElement | null = null;
  /** The field that was last pointed at or moved to, while its list or the letter picker shows. */
  #opened: HTMLSelectElement | TextBox | null = null;
  readonly #reader = new PageReader((element) => controlOf(element, (field) => this.#open(field)));
  readonly #watcher = new Watcher();
  #focused: Element | null = null;
  #values = "";
  #scrollBeforeList = 0;
  #listed: HTMLSelectElement | null = null;
  /** Dialogs whose `close` event has not come, and for how many seconds. */
  readonly #closing = new Map<EventTarget, number>();

  constructor(private readonly sheet: Sheet, signal: AbortSignal) {
    const heard = ({ target }: Event): void => void this.#closing.set(target!, -Infinity);
    addEventListener("close", heard, { capture: true, signal });
    const page = (event: Event): void => {
      const { next, by } = (event as CustomEvent<FocusStep>).detail;
      if (sheet.pageTowards(document.activeElement, next, by)) event.preventDefault();
    };
    addEventListener("focusstep", page, { signal });
    signal.addEventListener("abort", () => this.#watcher.watch(null));
  }

  /** The text field that the letter picker writes in, if any. */
  get textBox(): TextBox | null {
    return isTextBox(this.#opened) ? this.#opened : null;
  }

  /** What shows: the dialog, or one of its lists. */
  get showing(): Element | null {
    return this.#listed ?? this.dialog;
  }

  /** Where the focus is, if that shows. */
  get focus(): Area | undefined {
    return this.sheet.areas.find(({ control }) => control.element === this.#focused);
  }

  /** Puts away a list or the letter picker. */
  closeField(): void {
    this.#open(null);
  }

  /** Follows the page. */
  update(seconds: number): void {
    const dialog = openDialog();
    if (dialog !== this.dialog) this.#switchTo(dialog);
    this.#sendLateCloses(seconds);
    if (!dialog) return;
    // A page without the system's focus gets no focus events, and a script that sets a value sends none.
    const focused = document.activeElement;
    const moved = focused !== this.#focused;
    this.#focused = focused;
    if (moved && focused !== this.#opened) this.#open(isTextBox(focused) ? focused : null);
    const fields = [...dialog.querySelectorAll<HTMLInputElement>("input, select, textarea")];
    const values = JSON.stringify(fields.map(({ value, checked }) => [value, checked]));
    if (this.#watcher.take() || values !== this.#values) this.#fill(dialog);
    this.#values = values;
    if (moved && !this.#listed) this.sheet.reveal(focused);
  }

  #open(field: HTMLSelectElement | TextBox | null): void {
    if (field !== this.#opened) this.#watcher.touch();
    this.#opened = field;
  }

  #switchTo(dialog: HTMLDialogElement | null): void {
    if (this.dialog && !this.#closing.has(this.dialog)) this.#closing.set(this.dialog, 0);
    if (dialog) this.#closing.delete(dialog);
    this.dialog = dialog;
    this.#opened = this.#listed = this.#focused = null;
    this.sheet.scroll = 0;
    this.#watcher.watch(dialog);
  }

  /** Chromium sends `close` with the page's next frame, and in a headset the page may get none. */
  #sendLateCloses(seconds: number): void {
    for (const [dialog, waited] of this.#closing) {
      if (waited > CLOSE_EVENT_SECONDS) dialog.dispatchEvent(new Event("close"));
      else if (waited >= 0) this.#closing.set(dialog, waited + seconds);
      else this.#closing.delete(dialog);
    }
  }

  #fill(dialog: HTMLDialogElement): void {
    const { sheet } = this;
    const style = {
      width: DIALOG_WIDTH,
      mostHeight: this.textBox ? HEIGHT_WHILE_WRITING : DIALOG_HEIGHT,
      frame: COLOURS.pink,
    };
    const select = this.#opened instanceof HTMLSelectElement ? this.#opened : null;
    if (select) {
      const pick = (index: number): void => {
        changeValue(select, () => select.selectedIndex = index);
        this.closeField();
      };
      const options = [...select.options].map(({ text }) => text);
      if (!this.#listed) [this.#scrollBeforeList, sheet.scroll] = [sheet.scroll, 0];
      sheet.fill(optionList(titleOf(select), options, select.selectedIndex, pick), style);
    } else {
      sheet.fill(this.#reader.dialog(dialog), style);
      if (this.#listed) sheet.scroll = this.#scrollBeforeList;
      if (this.textBox) sheet.reveal(this.textBox);
    }
    this.#listed = select;
  }
}
