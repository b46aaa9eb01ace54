import {
  describeImport,
  type KeyValueStore,
  MAX_BACKUP_BYTES,
  restoreBackup,
  writeBackup,
} from "../../engine/storage/mod.ts";
import type { Cabinet } from "../cabinet.ts";
import { CONTROLS, type Keymap } from "../input/keymap.ts";
import type { Options, OptionValues } from "../options.ts";
import { byId, download, element, onFilesPicked } from "./dom.ts";

type Field = HTMLInputElement | HTMLSelectElement;

function isCheckbox(field: Field): field is HTMLInputElement {
  return field.type === "checkbox";
}

function bindFields(options: Options): void {
  for (const field of byId("options").querySelectorAll<Field>("[name]")) {
    const name = field.name as keyof OptionValues;
    options.follow(() => {
      if (isCheckbox(field)) field.checked = options.values[name] === true;
      else field.value = `${options.values[name]}`;
    });
    field.addEventListener("input", () => {
      const written = typeof options.values[name] === "number" ? Number(field.value) : field.value;
      options.change({ [name]: isCheckbox(field) ? field.checked : written });
    });
  }
}

function keyButton(options: Options, keymap: Keymap, control: string, label: string): HTMLButtonElement {
  const cap = element("kbd", {});
  cap.dataset.keys = control;
  const button = element("button", { type: "button" }, label, cap);
  const say = (text: string): void => void (byId("keys-status").textContent = text);
  const rest = (): void => {
    button.onkeydown = null;
    cap.textContent = keymap.nameOf(control);
  };
  const capture = (event: KeyboardEvent): void => {
    if (event.key === "Tab" || event.key === "Shift" || event.repeat || event.ctrlKey || event.metaKey) {
      return;
    }
    event.preventDefault();
    const keys = event.key === "Escape" ? options.values.keys : keymap.move(control, event);
    if (typeof keys === "string") return say(keys);
    options.change({ keys });
    say(`${label}: ${cap.textContent}.`);
  };
  button.onclick = () => {
    button.focus();
    button.onkeydown = capture;
    cap.textContent = "…";
    say(`Press the new key for "${label}", or Esc to keep the old one.`);
  };
  button.onblur = rest;
  options.follow(rest);
  return button;
}

/** Names the keys in the dialogs as they are now. `data-keys` lists an element's controls. */
export function showKeyNames(keymap: Keymap): void {
  for (const name of document.querySelectorAll<HTMLElement>("[data-keys]")) {
    name.textContent = keymap.nameAll(name.dataset.keys!.split(/(?<=\w) /));
  }
}

/** Ties the options dialog's fields to the options, both ways. */
export function bindOptionsForm(options: Options, keymap: Keymap): void {
  bindFields(options);
  byId("keys").append(...[...CONTROLS].map(([control, label]) => keyButton(options, keymap, control, label)));
  byId("keys-reset").onclick = () => options.change({ keys: {} });
}

/** Makes the options dialog's Export and Import buttons work. */
export function bindBackupButtons(
  store: KeyValueStore,
  options: Options,
  cabinets: readonly Cabinet[],
): void {
  const restore = async (file: File): Promise<string> => {
    if (file.size > MAX_BACKUP_BYTES) {
      return `That file is too large: the limit is ${MAX_BACKUP_BYTES / 2 ** 20} MiB.`;
    }
    const text = await file.text().catch(() => null);
    if (text === null) return "That file could not be read.";
    // Each cabinet brings the formats that its records are checked against.
    await Promise.all(cabinets.map((cabinet) => cabinet.load()));
    const restored = restoreBackup(store, text);
    if (!("error" in restored)) options.reload();
    for (const cabinet of cabinets) cabinet.stale = true;
    return describeImport(restored);
  };
  byId("data-export").onclick = () => download("waka-arcade-data.json", writeBackup(store));
  onFilesPicked("data-import", async ([file]) => byId("data-status").textContent = await restore(file));
}
