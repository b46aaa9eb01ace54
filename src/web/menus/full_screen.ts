import { byId, openDialog } from "./dom.ts";
import { notify } from "./notices.ts";

/** Shows the menu's full-screen button, unless the browser has no such mode, as on an iPhone. */
export function bindFullScreenButton(): void {
  const button = byId("menu-full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () => {
    // The full-screen page would lie over a dialog that was open before it.
    openDialog()?.close();
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => notify("The browser refused full screen. It needs a key, click or tap."));
  };
  document.onfullscreenchange = () =>
    button.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
}
