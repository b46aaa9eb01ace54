// The dev server adds this script to the page. It reloads the page after a build, and hands it the
// files of --config as if they had been dropped on it.
const RETRY_MS = 1000;
const address = new URL(import.meta.url);

function fileOf({ name, base64 }) {
  return new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name);
}

function listen() {
  const socket = new WebSocket(new URL("news", address).href.replace(/^http/, "ws"));
  socket.onclose = () => setTimeout(listen, RETRY_MS);
  socket.onmessage = ({ data }) => {
    const { build, files } = JSON.parse(data);
    if (build !== address.searchParams.get("build")) location.reload();
    else if (files.length > 0) dispatchEvent(new CustomEvent("waka-files", { detail: files.map(fileOf) }));
  };
}

addEventListener("load", listen);
