import type { CheckedItem } from "@falaj/contracts/files";
import { ledgerContract } from "@falaj/contracts/ledger";
import { validatorContract } from "@falaj/contracts/validator";
import type { Acting } from "@falaj/platform";
import type { Gateway } from "../gateway.ts";

/**
 * Whether an admitted document with this item's id and UUID is the same invoice, even if their content hashes differ.
 * A spreadsheet's UUID is a hash of its cells. The UBL of a JSON invoice spells out defaults that the JSON left out,
 * so an upload is compared with the UBL that was sent.
 */
export async function uuidProvesContent(
  { calls, factsOf }: Gateway,
  caller: Acting,
  { sourceRef, checked }: CheckedItem,
): Promise<boolean> {
  if (sourceRef.kind === "csv-rows") return true;
  if (checked.kind === "refused") return false;
  const ledger = calls.to(ledgerContract);
  const { tenantId } = caller;
  const { invoice, contentHash } = checked;
  const known = await ledger.recognise({ tenantId, invoiceId: invoice.id, uuid: invoice.uuid, contentHash }, caller);
  if (known?.kind !== "conflict") return false;

  const [stored] = await ledger.getArtifacts({ tenantId, integrationIds: [known.integrationId] }, caller);
  if (!stored) return false;
  const sent = await calls
    .to(validatorContract)
    .checkUbl({ bytes: stored.bytes, facts: await factsOf(caller) }, caller);
  return sent.kind === "judged" && sent.contentHash === contentHash;
}
