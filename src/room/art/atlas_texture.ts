import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  type Texture,
  Vector2,
  type WebGLRenderer,
} from "three";
import { BLEED, canvasTexture, type Packing, type Picture } from "./atlas.ts";

/** How much of the atlas is painted and uploaded in one frame: a few milliseconds' work. */
const PIXELS_PER_FRAME = 300_000;

/** The part of the renderer that an atlas needs. */
export type Uploader = Pick<WebGLRenderer, "copyTextureToTexture">;

/** A texture with room for its mipmaps, and nothing in it yet. */
function emptyTexture(width: number, height: number, anisotropy: number): DataTexture {
  const texture = new DataTexture(null, width, height);
  Object.assign(texture, { anisotropy, magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter });
  // Given a mipmap, three.js allocates them all, and does not generate them from nothing.
  texture.mipmaps = [{ data: new Uint8Array(), width, height }];
  texture.generateMipmaps = texture.needsUpdate = true;
  texture.source.dataReady = false;
  return texture;
}

/**
 * The room's art on the GPU. Painting it all is the largest part of the start, and from afar its finest level is
 * hardly read. So the glide from the door starts at half the size, and the whole follows a few pictures a frame.
 */
export class AtlasTexture {
  /** The best texture so far, for materials to share. */
  readonly uniform: { value: Texture | null } = { value: null };
  #anisotropy = 1;
  /** Whether a texture of full size shows. */
  #sharp = false;
  /** The texture being filled. */
  #next: Texture | null = null;
  #waiting: Picture[];

  constructor(private readonly packing: Packing<Picture>) {
    this.#waiting = [...packing.corners.keys()];
  }

  /** Sets how many samples keep it sharp at a slant. That takes a new texture, and the old one shows meanwhile. */
  setAnisotropy(anisotropy: number): void {
    if (anisotropy !== this.#anisotropy) this.#restart();
    this.#anisotropy = anisotropy;
  }

  /** Starts again from nothing, as the graphics context has been lost. */
  discard(): void {
    this.#sharp = false;
    this.#show(null);
    this.#restart();
  }

  /** Does a frame's work, before it is drawn, and says whether the texture has changed. Once the glide is over, it is whole. */
  update(renderer: Uploader, gliding: boolean): boolean {
    if (this.#waiting.length === 0) return false;
    if (!this.uniform.value && gliding) return this.#show(this.#halfSize());
    const { width, height, corners } = this.packing;
    const atlas = this.#next ??= emptyTexture(width, height, this.#anisotropy);
    for (let budget = gliding || this.#sharp ? PIXELS_PER_FRAME : Infinity; budget > 0;) {
      const picture = this.#waiting.pop()!;
      const [left, top] = corners.get(picture)!;
      const { brush, texture } = canvasTexture(picture.width + 2 * BLEED, picture.height + 2 * BLEED);
      brush.context.translate(BLEED, BLEED);
      picture.paint(brush);
      const last = this.#waiting.length === 0;
      atlas.generateMipmaps ||= last;
      renderer.copyTextureToTexture(texture, atlas, null, new Vector2(left - BLEED, top - BLEED));
      budget -= picture.width * picture.height;
      if (!last) continue;
      this.#next = null;
      this.#sharp = true;
      return this.#show(atlas);
    }
    return false;
  }

  #halfSize(): Texture {
    const { width, height, corners } = this.packing;
    const { brush, brush: { context }, texture } = canvasTexture(width >> 1, height >> 1);
    context.scale((width >> 1) / width, (height >> 1) / height);
    for (const [picture, [left, top]] of corners) {
      context.save();
      context.translate(left, top);
      context.beginPath();
      context.rect(-BLEED, -BLEED, picture.width + 2 * BLEED, picture.height + 2 * BLEED);
      context.clip();
      picture.paint(brush);
      context.restore();
    }
    texture.anisotropy = this.#anisotropy;
    return texture;
  }

  #restart(): void {
    this.#next?.dispose();
    this.#next = null;
    this.#waiting = [...this.packing.corners.keys()];
  }

  #show(texture: Texture | null): true {
    this.uniform.value?.dispose();
    this.uniform.value = texture;
    return true;
  }
}
