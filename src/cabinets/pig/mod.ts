import { defineCabinet } from "../../engine/cabinet/mod.ts";
import { dieFigure, INK } from "../../engine/draw/mod.ts";
import { pigFigure } from "./art.ts";

export default defineCabinet({
  id: "pig",
  title: "PIG",
  art: {
    colours: [INK.pink, INK.green, "#0a4a38"],
    mascots: [pigFigure, dieFigure],
    panel: { sticks: [-0.125], buttons: [[0.118, "ROLL"], [0.186, "HOLD"]], card: -0.24, dome: 0 },
    card: ["ROLL TO ADD", "HOLD TO BANK", "A 1 LOSES IT", "100 WINS"],
  },
  onlineGame: "pig",
  load: async (host) => (await import("./cabinet.ts")).loadPigCabinet(host),
});
