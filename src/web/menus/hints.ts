import type { Button } from "../../engine/scenes/mod.ts";
import type { DeviceKind } from "../input/device.ts";
import type { InputRouter } from "../input/router.ts";
import { byId, element } from "./dom.ts";

/** A hint for what is not a button: a control's name, and what it does. */
type Tip = readonly [name: string, label: string];

const LOOK_TIPS: Readonly<Record<DeviceKind, Tip>> = {
  keyboard: ["Mouse", "Look"],
  gamepad: ["Right stick", "Look"],
  touch: ["", "Drag to look"],
  headset: ["Trigger", "Point and use"],
};

function keyCap(name: string): HTMLElement[] {
  return name === "" ? [] : [element("kbd", {}, name)];
}

function classOf(keyName: string): string {
  return keyName === "" ? "plain" : "";
}

/** The list of what can be pressed now, beside the canvas. Each entry is also a touch button. */
export class Hints {
  #shown = "";

  constructor(private readonly input: InputRouter) {
    // A held button may be replaced under the finger, so its release is heard here.
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => input.release(`hint ${pointerId}`));
    }
  }

  /** Brings the list up to date. */
  update(): void {
    const { navigation, textInput, device } = this.input;
    const stickLabel = navigation.withScene((scene) => scene.stickLabel);
    const walkLabel = device.kind === "headset" ? "Forward to move, sideways to turn" : "Walk";
    const tips = this.#tips(navigation.walking ? walkLabel : stickLabel);
    const buttons = navigation.buttons().map((button) => [this.#nameOf(button), button] as const);
    const signature = JSON.stringify([tips, buttons.map(([name, { label }]) => [name, label])]);
    if (signature === this.#shown) return;
    this.#shown = signature;
    byId("cross").hidden = stickLabel === undefined;
    document.body.dataset.stick = byId("cross").hidden ? "off" : "on";
    const list = byId("hints");
    // The text input comes first, and would lose the focus if it were taken out.
    while (list.lastChild !== textInput.element) list.lastChild!.remove();
    list.append(
      ...tips.map(([name, label]) => element("p", { className: classOf(name) }, ...keyCap(name), label)),
      ...buttons.map(([name, button]) => this.#button(name, button)),
    );
    list.dataset.count = `${tips.length + buttons.length}`;
  }

  #tips(stickLabel: string | undefined): Tip[] {
    const { navigation: { walking, field }, device } = this.input;
    const tips: Tip[] = [];
    if (stickLabel && device.kind !== "touch") tips.push([device.stickName(field !== undefined), stickLabel]);
    if (walking) tips.push(LOOK_TIPS[device.kind]);
    if (field && device.kind === "keyboard") tips.push(["Esc", "Cancel"]);
    return tips;
  }

  #nameOf(button: Button): string {
    const { navigation, device } = this.input;
    // While text is typed, Enter is the one key that presses a button, wherever its control was moved.
    if (navigation.field && device.kind === "keyboard") return button.keys.includes("Enter") ? "Enter" : "";
    return device.nameOf(button);
  }

  #button(name: string, { label, release }: Button): HTMLButtonElement {
    const press = (source: string): void => {
      const current = this.input.navigation.buttons().find((button) => button.label === label);
      if (current) this.input.press(source, current);
    };
    return element(
      "button",
      {
        type: "button",
        className: classOf(name),
        // A click must not take the focus, or Enter and Space would press this button from then on.
        onmousedown: (event) => event.preventDefault(),
        onpointerdown: ({ pointerId }) => release && press(`hint ${pointerId}`),
        onclick: () => release || press("hint"),
        oncontextmenu: (event) => event.preventDefault(),
      },
      ...keyCap(name),
      label,
    );
  }
}
