import { BlockList, isIPv4 } from "node:net";

/** Every block of IANA's IPv4 Special-Purpose Address Registry, and multicast. */
const specialPurpose = [
  ["0.0.0.0", 8], // this network
  ["10.0.0.0", 8], // private
  ["100.64.0.0", 10], // carrier-grade NAT
  ["127.0.0.0", 8], // loopback
  ["169.254.0.0", 16], // link-local, where clouds serve their metadata
  ["172.16.0.0", 12], // private
  ["192.0.0.0", 24], // protocol assignments
  ["192.0.2.0", 24], // documentation
  ["192.31.196.0", 24], // AS112
  ["192.52.193.0", 24], // multicast tunnelling
  ["192.88.99.0", 24], // 6to4 relays
  ["192.168.0.0", 16], // private
  ["192.175.48.0", 24], // AS112
  ["198.18.0.0", 15], // benchmarking
  ["198.51.100.0", 24], // documentation
  ["203.0.113.0", 24], // documentation
  ["224.0.0.0", 4], // multicast
  ["240.0.0.0", 4], // reserved, and broadcast
] as const;

/** Azure's platform services answer here, on an address that the registry counts as public. */
const azurePlatform = "168.63.129.16";

const refused = new BlockList();
for (const [network, prefix] of specialPurpose) refused.addSubnet(network, prefix);
refused.addAddress(azurePlatform);

export function isPublicIpv4(address: string): boolean {
  return isIPv4(address) && !refused.check(address);
}
