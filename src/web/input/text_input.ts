import type { TextField } from "../../engine/scenes/mod.ts";
import { byId, openDialog } from "../menus/dom.ts";
import type { Navigation } from "../navigation.ts";
import type { Device } from "./device.ts";
import { characterOf } from "./keymap.ts";

/** The page's one text input, kept in step with the field on the cabinet's screen. */
export class TextInput {
  readonly element = byId<HTMLInputElement>("field");
  #field: TextField | undefined;
  #selection: TextField["selection"] | undefined;
  #composing = false;

  constructor(private readonly navigation: Navigation, private readonly device: Device) {
    const { element } = this;
    element.oninput = () => this.#read();
    element.addEventListener("compositionstart", () => this.#composing = true);
    element.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#read();
    });
  }

  /** Shows the current field's text, or hides the input if there is no field. */
  update(): void {
    const { element, navigation: { field } } = this;
    if (field !== this.#field) {
      this.#field = field;
      this.#selection = undefined;
      element.blur();
      element.hidden = !field;
      element.placeholder = field?.label ?? "";
      element.setAttribute("aria-label", field?.label ?? "Text");
      element.inputMode = field?.numeric ? "decimal" : "text";
    }
    // Writing to the input would break off a dead key or an input method's word.
    if (!field || this.#composing) return;
    if (element.value !== field.text || this.#selection !== field.selection) {
      element.value = field.text;
      element.setSelectionRange(...this.#selection = field.selection);
    }
    // On a phone the focus would raise the keyboard over the screen, so there it waits for a tap.
    const unfocused = document.activeElement === document.body && !openDialog();
    if (unfocused && this.device.kind === "keyboard") element.focus({ preventScroll: true });
  }

  /** Types a key by its position, if the field wants Latin and the layout gives none. Says whether it did. */
  typeByPosition(event: KeyboardEvent): boolean {
    if (!this.#field?.latin || event.key.length > 1 || /[a-z0-9]/i.test(event.key)) return false;
    const character = event.code.match(/^Digit(\d)$/)?.[1] ?? characterOf(event);
    if (!/[a-z0-9]/.test(character)) return false;
    const { element } = this;
    element.setRangeText(character, element.selectionStart!, element.selectionEnd!, "end");
    this.#read();
    return true;
  }

  #read(): void {
    // The field may have closed since the input was last brought up to date.
    if (this.#field === this.navigation.field) {
      this.navigation.withScene(({ field }) => field?.write(this.element.value, this.element.selectionEnd!));
    }
    this.navigation.invalidate();
    this.update();
  }
}
