/** Says whether a part of the page has changed since it was last asked. */
export class Watcher {
  #changed = true;
  readonly #observer = new MutationObserver(() => this.touch());

  /** Watches an element and all in it, in place of any other. */
  watch(element: Element | null): this {
    this.#observer.disconnect();
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    if (element) this.#observer.observe(element, everything);
    this.touch();
    return this;
  }

  /** Counts as a change. */
  touch(): void {
    this.#changed = true;
  }

  /** Whether there was a change, even earlier in this frame. */
  take(): boolean {
    const changed = this.#observer.takeRecords().length > 0 || this.#changed;
    this.#changed = false;
    return changed;
  }
}
