// The page's entry point.
import { WebGLRenderer } from "three";
import { FONT } from "../screens/atlas.ts";
import { openArcade } from "./app.ts";
import { byId } from "./menus/dom.ts";
import { readParameters } from "./parameters.ts";

async function start(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): ReturnType<typeof openArcade> {
  // Lettering is baked into textures, so the font must be there first. Without it, another stands in.
  await document.fonts.load(`16px ${FONT}`).catch(() => {});
  const arrivals = await openArcade(new WebGLRenderer({ canvas, context }), readParameters(location.search));
  byId("loading").hidden = true;
  return arrivals;
}

const canvas = byId<HTMLCanvasElement>("stage");
const context = canvas.getContext("webgl2", {
  alpha: false,
  antialias: false,
  powerPreference: "high-performance",
});
if (context) {
  const started = start(canvas, context);
  started.catch((error) => {
    byId("loading").querySelector("p")!.textContent = `The arcade could not open (${error}). Try reloading.`;
    reportError(error);
  });
  // The dev server sends the files of --config, perhaps before the arcade is open.
  addEventListener(
    "waka-files",
    async (event) => (await started).openFiles((event as CustomEvent<File[]>).detail, false),
  );
} else {
  byId("loading").hidden = true;
  byId("no-webgl").hidden = false;
}
