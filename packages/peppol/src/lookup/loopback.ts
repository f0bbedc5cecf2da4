/** The only kind of address on a private test network. */
export function isOnLoopback(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname, username } = new URL(address);
  return protocol === "http:" && !username && /^(127(\.\d+){3}|\[::1]|localhost)$/.test(hostname);
}
