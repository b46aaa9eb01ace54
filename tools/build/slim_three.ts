// Leaves out the parts of three.js that tree shaking cannot.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type * as esbuild from "esbuild";

/**
 * What stands in for the files of three.js that serve its own materials, lights, shadows, array textures, environment maps and controllers. The
 * renderer imports them all, so they escape tree shaking, but everything here is a `ShaderMaterial`.
 */
const THREE_STAND_INS: Readonly<Record<string, string>> = {
  "ShaderLib.js": `export const ShaderLib = new Proxy({}, {
    get() { throw new Error("The build leaves out three.js's own materials. Use a ShaderMaterial."); } });`,
  "ShaderChunk.js": `import colorspace_pars_fragment from "./ShaderChunk/colorspace_pars_fragment.glsl.js";
    export const ShaderChunk = { colorspace_pars_fragment };`,
  "UniformsLib.js": "export const UniformsLib = {};",
  "TextureUtils.js":
    `export function getByteLength() { throw new Error("The build leaves out array textures."); }
    export class TextureUtils {}`,
  "DFGLUTData.js": "export function getDFGLUT() {}",
  "BackgroundBlurGenerator.js": "export class BackgroundBlurGenerator { dispose() {} }",
  "WebGLEnvironments.js": "export class WebGLEnvironments { get = () => null; dispose() {} }",
  "WebGLLights.js": `const kinds = "sun directional point spot rectArea hemi".split(" ");
    const lists = [...kinds, ...kinds.map((kind) => kind + "ShadowMap"), "spotLightMap"].map((name) => [name, []]);
    const state = { ...Object.fromEntries(lists), version: 0, numSpotLightShadowsWithMaps: 0 };
    export class WebGLLights { state = state; setup() {} setupView() {} }`,
  "WebGLMaterials.js": `export class WebGLMaterials {
    refreshMaterialUniforms(uniforms, material) { material.uniformsNeedUpdate = false; } }`,
  "WebGLMorphtargets.js": "export class WebGLMorphtargets {}",
  "WebGLOutput.js": "export class WebGLOutput {}",
  "WebGLShadowMap.js": "export class WebGLShadowMap { enabled = false; render() {} }",
  "WebXRController.js": "export class WebXRController {}",
  "WebGLUniformsGroups.js": "export class WebGLUniformsGroups { dispose() {} }",
};

/** A method of a class, as three.js lays out its source. It writes `if (` and `for (` with a space. */
const METHOD = /^\t(?:static |async )?(\w+)\(.*\) \{\n(?:(?:\t\t.*)?\n)*?\t\}$/gm;

/** A test of an object's class, such as `texture.isVideoTexture`. */
const TYPE_TEST =
  /(?<![\w.])[\w.]+\.(is\w*(?:Texture|Material|Mesh|Light|LightProbe\w*|RenderTarget|Sprite|Points|Line\w*|LOD))\b(?!\(| = )/g;

/** The table of CSS's colour names. Nothing here makes a `Color`. */
const COLOUR_NAMES = /(?<=const _colorKeywords = )\{[^}]*\}/;

/** These call one another, and so look used. Nothing here saves or loads a scene. */
const SERIALISERS = ["toJSON", "fromJSON"];

/** The names in a minified build's scripts. */
export interface Usage {
  /** Those that follow a dot, and so might be methods that are called. */
  readonly read: ReadonlySet<string>;
  /** Those of flags such as `isMesh` that something sets. */
  readonly flags: ReadonlySet<string>;
}

/** What a build uses. */
export function usageOf({ outputFiles }: esbuild.BuildResult<{ write: false }>): Usage {
  const find = (pattern: RegExp) => new Set(outputFiles.flatMap(({ text }) => text.match(pattern) ?? []));
  return { read: find(/(?<=\.)\w+/g), flags: find(/\bis\w+(?==[^=]|:|",)/g) };
}

/**
 * Builds three.js from its source files, with stand-ins. Given the `usage` of an earlier build, it also drops the
 * methods that nothing calls, and the branches for classes that are not there.
 */
export function slimThree(usage?: Usage): esbuild.Plugin {
  const isKept = (name: string): boolean =>
    name === "constructor" || (!SERIALISERS.includes(name) && (usage?.read.has(name) ?? true));
  return {
    name: "slim-three",
    setup(build) {
      build.onResolve(
        { filter: /^three$/ },
        ({ kind, resolveDir }) => build.resolve("three/src/Three.js", { kind, resolveDir }),
      );
      build.onLoad({ filter: /three[\\/]src[\\/]/ }, async ({ path }) => ({
        contents: THREE_STAND_INS[basename(path)] ??
          (await readFile(path, "utf8")).replace(METHOD, (method, name) => isKept(name) ? method : "")
            .replace(COLOUR_NAMES, "{}")
            .replace(TYPE_TEST, (test, flag) => usage?.flags.has(flag) ?? true ? test : "undefined"),
      }));
    },
  };
}
