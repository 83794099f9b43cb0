import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

type Interfaces = ReturnType<typeof networkInterfaces>;

/** Docker's bridges, virtual machines and VPNs, which no phone in the room is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|VMware|VirtualBox|u?tun|tap|tailscale|wg)/i;

/** The addresses at which other devices can reach a server that listens at `url`, the likeliest first. */
export function networkUrls(url: string, interfaces: Interfaces = networkInterfaces()): string[] {
  const { hostname, port } = new URL(url);
  if (/^(127\.|localhost$|\[::1\]$)/.test(hostname)) return [];
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [url];
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => `http://${address}${port && `:${port}`}`);
}

/** White on black whatever the terminal's own colours are, since the blocks are the code's light parts. */
function qrCode(url: string): string[] {
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return process.stdout.isTTY ? lines.map((line) => `\x1b[97;40m${line}\x1b[0m`) : lines;
}

/** What a server says when it has started. Links that the host shares are made from the address that they open. */
export function invitation(siteName: string, url: string, urls = networkUrls(url)): string[] {
  const [first, ...others] = urls;
  if (!first) return [`${siteName} is at ${url}`];
  return [
    `${siteName} is at ${first}`,
    ...others.map((other) => `  or, on another of this computer's networks, ${other}`),
    "A phone on the same network can scan this:",
    ...qrCode(first),
  ];
}
