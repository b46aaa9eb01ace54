import { assert, assertEquals } from "@std/assert";
import { afterAll, beforeAll, describe, it } from "@std/testing/bdd";
import { times } from "../../../src/core/shared/mod.ts";
import { BLEED, pack } from "../../../src/room/art/atlas.ts";
import { AtlasTexture, type Uploader } from "../../../src/room/art/atlas_texture.ts";

const PICTURES = 12;

function setUp() {
  const packing = pack(times(PICTURES, () => ({ width: 400, height: 400, paint() {} })), BLEED);
  const atlas = new AtlasTexture(packing);
  const uploads: string[] = [];
  const renderer: Uploader = {
    copyTextureToTexture: (_, __, ___, at) => void uploads.push(`${at?.x},${at?.y}`),
  };
  /** Runs a frame, and gives the size that shows as a share of the whole, and the pictures uploaded. */
  const frame = (gliding: boolean) => {
    const before = uploads.length;
    atlas.update(renderer, gliding);
    return { size: atlas.uniform.value!.width / packing.width, uploaded: uploads.length - before };
  };
  return { atlas, frame, uploads };
}

describe("the room's art on the GPU", () => {
  // A canvas that ignores all drawing.
  beforeAll(() => {
    const context = new Proxy({}, { get: () => () => {} });
    Object.assign(globalThis, { document: { createElement: () => ({ getContext: () => context }) } });
  });
  afterAll(() => void Reflect.deleteProperty(globalThis, "document"));

  // Each picture goes to its own place, once.
  it("starts a glide at half size, and follows with a few pictures a frame", () => {
    const { frame, uploads } = setUp();
    assertEquals(times(8, () => frame(true)).map(({ size, uploaded }) => `${size} ${uploaded}`), [
      "0.5 0",
      ...times(5, () => "0.5 2"),
      "1 2",
      "1 0",
    ]);
    assertEquals(new Set(uploads).size, PICTURES);
  });

  // Nobody sees the half size from the seat.
  it("is whole in the first frame that is not of the glide", () => {
    const ended = setUp();
    ended.frame(true);
    const whole = { size: 1, uploaded: PICTURES };
    assertEquals({ seated: setUp().frame(false), ended: ended.frame(false) }, {
      seated: whole,
      ended: whole,
    });
  });

  // Automatic quality changes it in the middle of a game.
  it("keeps the old texture while one with another anisotropy is filled", () => {
    const { atlas, frame } = setUp();
    frame(false);
    atlas.setAnisotropy(2);
    assert(frame(false).uploaded < PICTURES);
    assertEquals(atlas.uniform.value!.anisotropy, 1);
    times(PICTURES, () => frame(false));
    assertEquals(atlas.uniform.value!.anisotropy, 2);
  });

  // No canvas keeps the pixels.
  it("is painted again after the context is lost", () => {
    const { atlas, frame } = setUp();
    frame(false);
    atlas.discard();
    assertEquals(frame(false), { size: 1, uploaded: PICTURES });
  });
});
