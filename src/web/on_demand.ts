/** Something that is fetched and made when it is first needed. */
export interface Loadable {
  /** Whether loading has ended, well or not. */
  readonly loaded: boolean;
  load(): Promise<unknown>;
}

/** A part that the page can do without, and that it tries to load only once. */
export class OnDemand<T> implements Loadable {
  /** Undefined until it has loaded, and for good if it could not be. */
  value: T | undefined;
  loaded = false;
  #loading: Promise<T | undefined> | undefined;

  constructor(private readonly make: () => Promise<T>) {}

  load(): Promise<T | undefined> {
    return this.#loading ??= this.make().catch(() => undefined).then((value) => {
      this.loaded = true;
      return this.value = value;
    });
  }
}

/** Loads one thing at a time, so that no frame waits for the meshes and shaders of several. */
export class LoadLimiter {
  #current: Loadable | undefined;

  /** Starts a load, unless another is under way. A refused request is not kept, so callers ask in each frame. */
  request(thing: Loadable): void {
    if (thing.loaded || this.#current?.loaded === false) return;
    this.#current = thing;
    void thing.load();
  }
}
