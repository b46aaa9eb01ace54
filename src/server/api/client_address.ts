import ipaddr from "ipaddr.js";
import { type Arguments, UsageError } from "../../cli/mod.ts";

/** Addresses that share their first bits. */
export type AddressRange = [address: ipaddr.IPv4 | ipaddr.IPv6, bits: number];

/** The lines of `--help` for the flag that `proxiesOf` reads. */
export const PROXY_HELP = `  --trust-proxy ADDRESSES
                 believe X-Forwarded-For from these proxies, such as 127.0.0.1 or 10.0.0.0/8,::1`;

function rangeOf(text: string): AddressRange {
  const range = text.includes("/") ? text : `${text}/${text.includes(":") ? 128 : 32}`;
  // The parser would also take "8001" for an address.
  if (ipaddr.IPv4.isValidCIDRFourPartDecimal(range) || ipaddr.IPv6.isValidCIDR(range)) {
    return ipaddr.parseCIDR(range);
  }
  throw new UsageError(
    `--trust-proxy needs addresses such as 127.0.0.1 or 10.0.0.0/8, not ${JSON.stringify(text)}.`,
  );
}

/** Reads `--trust-proxy`. */
export function proxiesOf({ values }: Arguments): AddressRange[] {
  return values["trust-proxy"]?.split(",").map((text) => rangeOf(text.trim())) ?? [];
}

/** Whether an address is in one of the ranges. */
export function isProxy(text: string, proxies: AddressRange[]): boolean {
  return ipaddr.isValid(text) && ipaddr.subnetMatch(ipaddr.process(text), { proxies }) === "proxies";
}

/**
 * The address that a request's limits are counted under. Each proxy appends its own client to X-Forwarded-For, so
 * that is read from the end, and only as far as the writer is trusted. One IPv6 network counts as one address.
 */
export function clientAddress(peer: string, forwardedFor: string, proxies: AddressRange[]): string {
  const hops = forwardedFor.split(",").map((hop) => hop.trim());
  let client = peer;
  while (isProxy(client, proxies) && ipaddr.isValid(hops.at(-1) ?? "")) client = hops.pop()!;
  if (!ipaddr.isValid(client)) return client;
  const address = ipaddr.process(client);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
