import type { Button } from "../../engine/scenes/mod.ts";
import type { Visit } from "../visit.ts";
import { byId, element } from "./dom.ts";

function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function keyCap(name: string): HTMLElement[] {
  return name === "" ? [] : [element("kbd", {}, name)];
}

function classOf(keyName: string): string {
  return keyName === "" ? "plain" : "";
}

/** The page around the canvas: what can be pressed now, what a screen reader says, and the body's data. */
export class Hints {
  #shown = "";
  #facts: Readonly<Record<string, string | number>> = {};

  constructor(private readonly visit: Visit) {
    // A held button may be replaced under the finger, so its release is heard here.
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => visit.release(`hint ${pointerId}`));
    }
  }

  /** Brings the body's `data-` attributes up to date. It is cheap enough for every frame. */
  updateFacts(): void {
    const facts = this.visit.dataset();
    const { dataset } = document.body;
    for (const name in this.#facts) if (!(name in facts)) delete dataset[name];
    for (const name in facts) if (facts[name] !== this.#facts[name]) dataset[name] = `${facts[name]}`;
    this.#facts = facts;
  }

  /** Brings the buttons and the speech up to date. */
  update(): void {
    const { visit } = this;
    setText("speech", visit.speech());
    visit.textInput.update();
    const tips = visit.tips();
    const buttons = visit.buttons().map((button) => [this.#nameOf(button), button] as const);
    const signature = JSON.stringify([tips, buttons.map(([name, { label }]) => [name, label])]);
    if (signature === this.#shown) return;
    this.#shown = signature;
    byId("cross").hidden = visit.scene?.stickLabel === undefined;
    document.body.dataset.stick = byId("cross").hidden ? "off" : "on";
    const list = byId("hints");
    // The text input comes first, and would lose the focus if it were taken out.
    while (list.lastChild !== visit.textInput.element) list.lastChild!.remove();
    list.append(
      ...tips.map(([name, label]) => element("p", { className: classOf(name) }, ...keyCap(name), label)),
      ...buttons.map(([name, button]) => this.#button(name, button)),
    );
    list.dataset.count = `${tips.length + buttons.length}`;
  }

  #nameOf(button: Button): string {
    const { scene: page, device } = this.visit;
    // While text is typed, Enter is the one key that presses a button, wherever its control was moved.
    if (page?.field && device.kind === "keyboard") return button.keys.includes("Enter") ? "Enter" : "";
    return device.nameOf(button);
  }

  #button(name: string, { label, release }: Button): HTMLButtonElement {
    const press = (source: string): void => {
      const current = this.visit.buttons().find((button) => button.label === label);
      if (current) this.visit.press(source, current);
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
