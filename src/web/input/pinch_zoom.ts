const UNZOOMED_SCALE = 1.01;

/** Whether the page has been pinched larger, so that the controls may be out of view. */
export function isPinched(): boolean {
  return (visualViewport?.scale ?? 1) > UNZOOMED_SCALE;
}

/** Undoes a pinch when its dialog closes. Where the browser will not, the canvas lets fingers pinch back. */
export function recoverFromPinches(): void {
  const viewport = document.querySelector<HTMLMetaElement>("meta[name=viewport]")!;
  const { content } = viewport;
  visualViewport?.addEventListener("resize", () => {
    document.body.classList.toggle("pinched", isPinched());
    if (!isPinched()) viewport.content = content;
  });
  // A page can set its scale only by limiting it. The limit goes again once it has taken effect.
  addEventListener("close", () => isPinched() && (viewport.content = `${content}, maximum-scale=1`), true);
}
