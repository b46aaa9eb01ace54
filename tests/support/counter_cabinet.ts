import * as v from "valibot";
import { defineSounds, tune } from "../../src/engine/audio/mod.ts";
import { defineCabinet } from "../../src/engine/cabinet/mod.ts";
import { COLOUR, type Figure, INK, MIDDLE } from "../../src/engine/draw/mod.ts";
import { CONFIRM, type Scene, SceneStack } from "../../src/engine/scenes/mod.ts";

const SOUNDS = defineSounds({ count: tune("square", 0.05, 0.1, [0, 12]) });
const FORMAT = { name: "counter", version: 1, parse: (data: unknown) => v.parse(v.number(), data) };

const square: Figure = (brush) => {
  brush.rect(INK.green, -7, -7, 14, 14);
};

/** A whole cabinet, with art, a sound and a record of its own. X makes its next tick throw. */
export default defineCabinet({
  id: "counter",
  title: "COUNTER",
  art: {
    colours: [INK.green, INK.white, INK.night],
    mascots: [square, square],
    panel: { sticks: [], buttons: [[0, "COUNT"]], card: -0.19 },
    card: ["PRESS TO COUNT"],
  },
  load(host) {
    const records = host.records(FORMAT);
    let count = records.get("total") ?? 0;
    let broken = false;
    const add = () => {
      records.put("total", ++count);
      host.sound(SOUNDS.count);
    };
    const scene: Scene = {
      unattended: "show",
      tick() {
        if (broken) throw new Error("The counter broke.");
        return false;
      },
      paint: (painter) => painter.text(`${count}`, MIDDLE, 288, { size: 96, colour: COLOUR.green }),
      buttons: () => [
        { ...CONFIRM, label: "Count", press: add },
        { keys: ["x"], label: "Break", press: () => broken = true },
      ],
      speech: () => `Count ${count}.`,
      dataset: () => ({ count }),
    };
    return new SceneStack(scene, scene);
  },
});
