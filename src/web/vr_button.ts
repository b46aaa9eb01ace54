import { notify } from "./menus/notices.ts";
import type { VrParts } from "./vr/session.ts";

/** Offers "Enter VR" on foot, while the browser has a headset. Gives a way to ask whether it has. */
export function offerVr(parts: VrParts): () => boolean {
  const { xr } = navigator;
  const { navigation } = parts.input;
  if (!xr) return () => false;
  let present = false;
  let busy = false;
  const check = async (): Promise<void> => {
    present = await xr.isSessionSupported("immersive-vr").catch(() => false);
    navigation.invalidate();
  };
  const enter = async (): Promise<void> => {
    busy = true;
    let session: XRSession | undefined;
    try {
      // The browser grants a session only straight after the press, so the code is fetched afterwards.
      session = await xr.requestSession("immersive-vr", { requiredFeatures: ["local-floor"] });
      await (await import("./vr/session.ts")).runSession(session, parts);
    } catch {
      session?.end().catch(() => {});
      notify(
        session
          ? "VR could not be started. Check the connection and the headset, and try again."
          : "The browser refused VR. Check that the headset is on, and that this site may use it.",
      );
    }
    busy = false;
    navigation.invalidate();
  };
  const button = { keys: [], label: "Enter VR", press: () => void enter() };
  navigation.extraButtons.push(() => present && !busy && navigation.walking ? [button] : []);
  xr.addEventListener("devicechange", check);
  void check();
  return () => present;
}
