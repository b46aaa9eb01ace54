// Frame time, as a ratio to a page that draws one full-window textured quad; draw calls; script time.
import type { Page } from "playwright-core";
import { TestSite, until, waitForFrames } from "../../tests/e2e/support.ts";
import { type Figure, median } from "./figure.ts";

const RUNS = 5;
const RUN_MS = 3000;
const viewport = { width: 1280, height: 720 };

function drawQuadForEver() {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.width = innerWidth;
  canvas.height = innerHeight;
  canvas.style.display = "block";
  document.body.style.margin = "0";
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false })!;
  const program = gl.createProgram();
  const vertexShader = `
    out vec2 uv;
    void main() {
      uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
      gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
    }`;
  const fragmentShader = `
    in vec2 uv;
    out vec4 colour;
    uniform sampler2D picture;
    void main() {
      colour = texture(picture, uv);
    }`;
  for (
    const [kind, source] of [[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]] as const
  ) {
    const shader = gl.createShader(kind)!;
    gl.shaderSource(shader, `#version 300 es\nprecision highp float; ${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error("The quad's shaders did not link.");
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  const texels = Uint8Array.from({ length: 448 * 576 * 4 }, (_, at) => at * 7);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 448, 576, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  const frame = () => (gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4), requestAnimationFrame(frame));
  frame();
}

/** Counts WebGL's own draw calls, and keeps the most that one frame made. */
export function countDrawCalls() {
  const count = { calls: 0, most: 0 };
  Object.assign(globalThis, { count });
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: unknown[]) => void>;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      count.most = Math.max(count.most, ++count.calls);
      draw.apply(this, args);
    };
  }
  const reset = () => (count.calls = 0, requestAnimationFrame(reset));
  reset();
}

async function play(page: Page) {
  await page.keyboard.press("Enter");
  await until(page, { phase: "playing" });
}

/** Walks from the door towards the cabinets, with all of them in view and playing. */
async function walk(page: Page) {
  await page.waitForTimeout(4000);
  await page.keyboard.down("w");
}

const SCENES = [
  { name: "flat, low", address: "?flat&quality=low", begin: play, atMost: 1.5 },
  { name: "playing, low", address: "?quality=low", begin: play, atMost: 3 },
  { name: "walking, low", address: "?view=walk&quality=low", begin: walk, atMost: 2.5 },
  { name: "walking, high", address: "?view=walk&quality=high", begin: walk, atMost: 7 },
];

/** Starts counting script time, by the clock or by the thread's CPU time. Gives a reader of the milliseconds. */
async function scriptMeter(page: Page, timeDomain: "timeTicks" | "threadTicks") {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ScriptDuration")!.value;
  };
}

/** Times a page's frames for a few seconds, and then closes it. */
export async function timeFrames(page: Page) {
  const clockMs = await scriptMeter(page, "timeTicks");
  const cpuMs = await scriptMeter(page, "threadTicks");
  await waitForFrames(page, 10);
  const [clockBefore, cpuBefore] = await Promise.all([clockMs(), cpuMs()]);
  const { count, ms } = await page.evaluate(async (runMs) => {
    const start = await new Promise(requestAnimationFrame);
    for (let count = 1;; count++) {
      const ms = await new Promise(requestAnimationFrame) - start;
      if (ms >= runMs) return { count, ms };
    }
  }, RUN_MS);
  const [clock, cpu] = await Promise.all([clockMs(), cpuMs()]);
  const calls = await page.evaluate("globalThis.count?.most ?? 0") as number;
  await page.context().close();
  return { frame: ms / count, script: (clock - clockBefore) / count, cpu: (cpu - cpuBefore) / count, calls };
}

export async function measure(): Promise<Figure[]> {
  const site = await new TestSite().start();
  const quads: number[] = [];
  const runs = SCENES.map(() => [] as { ratio: number; script: number; cpu: number; calls: number }[]);
  for (let run = 0; run < RUNS; run++) {
    const quad = await (await site.newContext({ viewport })).newPage();
    await quad.evaluate(drawQuadForEver);
    quads.push((await timeFrames(quad)).frame);
    for (const [at, { address, begin }] of SCENES.entries()) {
      const page = await site.open(
        `${address}&seed=${run}`,
        await site.newContext({ viewport }, countDrawCalls),
      );
      await begin(page);
      const timed = await timeFrames(page);
      runs[at].push({ ...timed, ratio: timed.frame / quads[run] });
    }
  }
  await site.stop();
  const middle = (at: number, key: "ratio" | "script" | "cpu") => median(runs[at].map((run) => run[key]));
  return [
    { name: "frame time of one quad", value: median(quads), unit: "ms" },
    ...SCENES.map(({ name, atMost }, at) => ({
      name: `frame time: ${name}`,
      value: middle(at, "ratio"),
      unit: "× the quad",
      atMost,
    })),
    {
      name: "most draw calls in a frame",
      value: Math.max(...runs.flat().map(({ calls }) => calls)),
      unit: "",
      atMost: 50,
    },
    { name: "script time a frame: playing flat", value: middle(0, "script"), unit: "ms", atMost: 1 },
    { name: "script time a frame: playing in the room", value: middle(1, "script"), unit: "ms", atMost: 1 },
    { name: "  of which the script had a core", value: middle(1, "cpu"), unit: "ms" },
  ];
}
