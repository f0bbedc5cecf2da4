import { existsSync } from "node:fs";
import { Command } from "commander";
import { readBytes } from "../files/inputs.ts";

export function evidenceCommand(): Command {
  const evidence = new Command("evidence").description("Check the evidence of a document");
  evidence
    .command("verify")
    .description("Check an evidence zip offline. Exits with 1 if it does not hold")
    .argument("<zip>", "from GET /documents/{id}/evidence")
    .requiredOption("--key <public key>", "a publicKey from GET /signing-keys, or a file that holds it (PEM will do)")
    .action(verify);
  return evidence;
}

async function verify(zipFile: string, { key }: { key: string }): Promise<void> {
  const { checkArchive, readPublicKey } = await import("@falaj/evidence");
  const publicKey = readPublicKey(existsSync(key) ? new TextDecoder().decode(readBytes(key)) : key);
  if (!publicKey) throw new Error("--key is neither an Ed25519 public key nor a file that holds one.");

  const verdict = checkArchive(readBytes(zipFile), publicKey);
  if (!verdict.valid) {
    console.error(`${zipFile} does NOT verify. ${verdict.problem}`);
    process.exitCode = 1;
    return;
  }
  const { tenantId, integrationId, network, files } = verdict.manifest;
  const { checkpoint, records } = verdict.proofs;
  const lines = [
    `${zipFile} verifies.`,
    `Document    ${JSON.stringify(integrationId)} of tenant ${tenantId}, on the ${network} network`,
    `Checkpoint  ${checkpoint.size} records, signed at ${checkpoint.signedAt} with key ${checkpoint.keyId}`,
    ...Object.keys(files).map((name) => `File        ${name}`),
    ...records.map(({ record: { sequence, occurredAt, action, details } }) =>
      [`Record      ${sequence}`, occurredAt, action, details.leg, details.state].filter(Boolean).join("  "),
    ),
  ];
  console.log(lines.join("\n"));
}
