import { type Hash, setEnding } from "@falaj/evidence";
import type { Audit } from "../audit.ts";

export async function sealEvidenceSet({ keys }: Audit, hash: Hash): Promise<{ ending: Uint8Array }> {
  return { ending: setEnding(hash, (await keys.keyring()).signer) };
}
