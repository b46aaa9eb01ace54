import type { TextField } from "../../../engine/scenes/mod.ts";
import type { InputRouter } from "../../input/router.ts";
import { button, COLOURS } from "./content.ts";
import { DIALOG_WIDTH, type DialogView } from "./dialog_view.ts";
import { type TextBox, writable } from "./page_controls.ts";
import { LetterPicker, type } from "./pickers.ts";
import type { Sheet } from "./sheet.ts";

const BESIDE_SCREEN = { width: 580, mostHeight: 900, frame: COLOURS.edge };
const UNDER_DIALOG = { ...BESIDE_SCREEN, width: DIALOG_WIDTH };

/** Keeps a sheet's letter picker in step with the field being written, in a dialog or on a cabinet's screen. */
export class PickerView {
  readonly #letters = new LetterPicker();
  #field: TextBox | TextField | null = null;
  #signature = "";

  constructor(
    private readonly sheet: Sheet,
    private readonly input: InputRouter,
    private readonly dialogs: DialogView,
  ) {}

  /** Whether there is a field to write. */
  get showing(): boolean {
    return this.#field !== null;
  }

  /** Follows the field. */
  update(): void {
    const { dialog, textBox } = this.dialogs;
    const onScreen = this.input.navigation.field;
    const field = dialog ? textBox : onScreen && !onScreen.pending ? onScreen : null;
    if (field !== this.#field) {
      this.#field = field;
      this.#signature = "";
      this.#letters.keySet = 0;
    }
    if (field instanceof Element) this.#showBox(field);
    else if (field) this.#showField(field);
  }

  #isNew(...shown: string[]): boolean {
    const last = this.#signature;
    this.#signature = JSON.stringify([this.#letters.keySet, shown]);
    return this.#signature !== last;
  }

  #showBox(box: TextBox): void {
    if (!this.#isNew(box.value)) return;
    const done = button("Done", () => this.dialogs.closeField(), COLOURS.yellow);
    const keys = { columns: 12, endings: [done], type: (key: string) => type(writable(box), key) };
    this.sheet.fill(this.#letters.content(writable(box), keys), UNDER_DIALOG);
  }

  #showField(field: TextField): void {
    const { input, input: { navigation } } = this;
    const confirm = () => navigation.sceneButtons().find(({ keys }) => keys.includes("Enter"));
    const label = confirm()?.label;
    if (!this.#isNew(field.text, label ?? "")) return;
    const finish = (): void => {
      const current = confirm();
      if (current) input.press("picker", current);
    };
    const act = (use: () => void): void => {
      // The field may have closed earlier in this frame.
      if (navigation.field === field) navigation.withScene(use);
      navigation.invalidate();
    };
    const endings = [button("Cancel", () => act(() => field.cancel()))];
    if (label) endings.push(button(label, () => act(finish), COLOURS.yellow));
    const keys = { columns: 6, endings, type: (key: string) => act(() => type(field, key)) };
    this.sheet.fill(this.#letters.content(field, keys), BESIDE_SCREEN);
  }
}
