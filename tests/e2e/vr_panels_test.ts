import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ENTRANCE } from "../../src/core/world/mod.ts";
import { inDialog, pointOn } from "../../src/web/vr/panels/placement.ts";
import { Wearer } from "./headset.ts";
import { useTestSite, waitForExpression } from "./support.ts";

const site = useTestSite();

/** No code of the arcade knows this dialog. */
const DIALOG = `<dialog id="survey">
  <header><h2>Survey</h2><button>Close</button></header>
  <label>Happy <input type="checkbox"></label>
  <label data-vr="no">Mouse speed <input type="range"></label>
  <label>Volume <input type="range" min="0" max="4" value="0"></label>
  <label>Ghost <select><option>Chaser</option><option>Ambusher</option></select></label>
  <label>Name <input type="text"></label>
</dialog>`;

/** The pixel at the middle of a line of controls, from the top of a dialog. */
function line(index: number): number {
  return 154 + 80 * index;
}

describe("the panels in a headset", () => {
  // A check box, a slider, a list and a text, each through its real element. What is marked is left out.
  it("work a dialog that was added later, by pointing", async () => {
    const wearer = await Wearer.enter(site, "", { viewport: { width: 240, height: 160 } });
    const { page } = wearer;
    await page.evaluate((html) => {
      document.body.insertAdjacentHTML("beforeend", html);
      const dialog = document.querySelector<HTMLDialogElement>("#survey")!;
      dialog.querySelector("button")!.onclick = () => dialog.close();
      dialog.oninput = () => {
        const fields = [...dialog.querySelectorAll<HTMLInputElement>("input, select")];
        dialog.dataset.heard = fields.map((field) => field.type === "checkbox" ? field.checked : field.value)
          .join();
      };
      dialog.showModal();
    }, DIALOG);
    const plane = inDialog({ ...ENTRANCE, y: 1.6, pitch: 0 }, { width: 1180, height: 0 });
    const aim = (x: number, y: number) => wearer.aim("right", pointOn(plane, x, y));
    const press = async (x: number, y: number): Promise<void> => {
      await aim(x, y);
      await wearer.press("right", "trigger");
    };

    await press(100, line(0));
    await aim(830, line(1));
    await wearer.set("right", "trigger", true);
    await aim(1030, line(3));
    await wearer.set("right", "trigger", false);
    await press(900, line(2));
    await press(200, line(1));
    await press(900, line(3));
    const firstKeys = line(3) + 190;
    for (const x of [166, 70, 355]) await press(x, firstKeys);
    assertEquals(
      await page.getAttribute("#survey", "data-heard"),
      "true,50,3,Ambusher,BAD",
      "the fields' values",
    );

    await press(1090, 62);
    await waitForExpression(page, "!survey.open");
  });
});
