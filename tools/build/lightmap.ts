// Bakes the room's light while the site is built, so that the page need only read a picture.
import { encode } from "@jsquash/webp";
import * as esbuild from "esbuild";
import type { Lightmap } from "../../src/room/lighting/lightmap.ts";

/** The picture is shown much enlarged, so it needs a high quality, and its colours their sharp edges. */
const WEBP_OPTIONS = { quality: 88, use_sharp_yuv: 1 };

const BAKE = `
  import { bakeLight } from "./src/room/build_room.ts";
  import { CABINETS, DECOR } from "./src/web/floor_plan.ts";
  export const lightmap = bakeLight(CABINETS, DECOR);`;

/** The lightmap of the project in `root`, as a WebP file. */
export async function bakeLightmapFile(root: string, plugins: esbuild.Plugin[]): Promise<Uint8Array> {
  // An import would give the dev server the room as it was when that started.
  const { outputFiles: [script] } = await esbuild.build({
    stdin: { contents: BAKE, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    globalName: "baked",
    logLevel: "silent",
    plugins,
    write: false,
  });
  const { width, height, pixels }: Lightmap = new Function(`${script.text}; return baked.lightmap;`)();
  return new Uint8Array(
    await encode(new ImageData(new Uint8ClampedArray(pixels), width, height), WEBP_OPTIONS),
  );
}
