import { existsSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import type { ByteSource, SetVerdict, Verdict } from "@falaj/evidence";
import { Command } from "commander";
import { readBytes } from "../files/inputs.ts";

export function evidenceCommand(): Command {
  const evidence = new Command("evidence").description("Check the evidence of a document, a period or a whole tenant");
  evidence
    .command("verify")
    .description("Check an evidence zip offline. Exits with 1 if it does not hold")
    .argument("<zip>", "from GET /documents/{id}/evidence, /exports/evidence.zip or /exports/tenant.zip")
    .requiredOption("--key <public key>", "a publicKey from GET /signing-keys, or a file that holds it (PEM will do)")
    .action(verify);
  return evidence;
}

async function verify(zipFile: string, { key }: { key: string }): Promise<void> {
  const { checkArchive, checkSet, isEvidenceSet, MAX_MEMBER_BYTES, readPublicKey, sourceOf } = await import(
    "@falaj/evidence"
  );
  const publicKey = readPublicKey(existsSync(key) ? new TextDecoder().decode(readBytes(key)) : key);
  if (!publicKey) throw new Error("--key is neither an Ed25519 public key nor a file that holds one.");

  // A pipe can only be read whole.
  const zip = statSync(zipFile, { throwIfNoEntry: false })?.isFile() ? onDisk(zipFile) : sourceOf(readBytes(zipFile));
  // Only a set can be too large to hold, also one that was cut short and no longer says what it is.
  const verdict =
    zip.size > MAX_MEMBER_BYTES || (await isEvidenceSet(zip))
      ? await checkSet(zip, publicKey)
      : checkArchive(zip.read(0, zip.size), publicKey);
  if (verdict.valid) {
    console.log([`${zipFile} verifies.`, ...("list" in verdict ? aboutSet(verdict) : aboutOne(verdict))].join("\n"));
    return;
  }
  console.error(`${zipFile} does NOT verify. ${"problems" in verdict ? verdict.problems.join("\n") : verdict.problem}`);
  process.exitCode = 1;
}

function onDisk(path: string): ByteSource {
  const file = openSync(path, "r");
  const { size } = fstatSync(file);
  return {
    size,
    read(start, length) {
      const bytes = Buffer.alloc(Math.max(0, Math.min(length, size - start)));
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
    },
  };
}

function aboutSet({
  list,
  networks,
  documents,
  withoutRecords,
  chain,
}: Extract<SetVerdict, { valid: true }>): string[] {
  const { tenantId, search, createdAt, part, isWholeTenant } = list;
  const where = networks.length > 0 ? `, on the ${networks.join(" and the ")} network` : "";
  const found = Object.keys(search).length > 0 ? JSON.stringify(search) : "all documents";
  return [
    `Documents   ${documents} of tenant ${tenantId}${where}`,
    withoutRecords > 0 &&
      `            ${withoutRecords} without proof, since retention has dropped their audit records`,
    isWholeTenant ? `Export      of the whole tenant, at ${createdAt}` : `Search      ${found}, at ${createdAt}`,
    part && `Part        ${part} alone. Check the zip that it came in, to know that nothing is missing.`,
    chain && `Audit chain records ${chain.start.size + 1} to ${chain.length}, with their checkpoints`,
  ].flatMap((line) => line || []);
}

function aboutOne({ manifest, proofs }: Extract<Verdict, { valid: true }>): string[] {
  const { tenantId, integrationId, network, files } = manifest;
  const { checkpoint, records } = proofs;
  return [
    `Document    ${JSON.stringify(integrationId)} of tenant ${tenantId}, on the ${network} network`,
    `Checkpoint  ${checkpoint.size} records, signed at ${checkpoint.signedAt} with key ${checkpoint.keyId}`,
    ...Object.keys(files).map((name) => `File        ${name}`),
    ...records.map(({ record: { sequence, occurredAt, action, details } }) =>
      [`Record      ${sequence}`, occurredAt, action, details.leg, details.state].filter(Boolean).join("  "),
    ),
  ];
}
