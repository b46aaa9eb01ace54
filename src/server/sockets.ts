import type { Connection, Hub } from "../net/hub.ts";

/** Upgrades a request to a WebSocket, and joins that to the room `code` of a hub. */
export function joinRoom(hub: Hub, code: string, request: Request): Response {
  const { socket, response } = Deno.upgradeWebSocket(request);
  let connection: Connection | undefined;
  socket.onopen = () => connection = hub.connect(code, socket);
  socket.onmessage = ({ data }) => connection?.receive(data);
  socket.onclose = socket.onerror = () => connection?.closed();
  return response;
}
