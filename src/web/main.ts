// The page's entry point.
import { WebGLRenderer } from "three";
import { FONT } from "../engine/draw/mod.ts";
import { openArcade } from "./app.ts";
import { recoverFromPinches } from "./input/pinch_zoom.ts";
import { bindFullScreenButton } from "./menus/dialogs.ts";
import { byId } from "./menus/dom.ts";
import { readParameters } from "./parameters.ts";

async function start(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): ReturnType<typeof openArcade> {
  // Lettering is baked into textures, so the font must be there first. Without it, another stands in.
  await document.fonts.load(`16px ${FONT}`).catch(() => {});
  await byId<HTMLImageElement>("lightmap").decode();
  // A headset's picture is multisampled only if three.js takes the canvas's to be, and the canvas has no need of it.
  const attributes = { ...context.getContextAttributes(), antialias: true };
  context.getContextAttributes = () => attributes;
  const opener = await openArcade(new WebGLRenderer({ canvas, context }), readParameters(location.search));
  bindFullScreenButton();
  recoverFromPinches();
  byId("loading").hidden = true;
  // After the first frame. If it cannot be fetched, the next visit tries again.
  requestAnimationFrame(() =>
    import("./offline/installation.ts").then(({ install }) => install(opener), () => {})
  );
  return opener;
}

const canvas = byId<HTMLCanvasElement>("stage");
// boot.js has turned away a browser that is too old.
const supported = byId("too-old").hidden;
const context = supported && canvas.getContext("webgl2", {
  alpha: false,
  antialias: false,
  powerPreference: "high-performance",
});
if (context) {
  const started = start(canvas, context);
  // boot.js puts the error on the loading screen.
  started.catch((error) => reportError(error));
  // The dev server sends the files of --config, perhaps before the arcade is open.
  addEventListener(
    "waka-files",
    async (event) => (await started).openFiles((event as CustomEvent<File[]>).detail, false),
  );
} else if (supported) {
  byId("loading").hidden = true;
  byId("no-webgl").hidden = false;
}
