import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { issueCertificate, newTestPki } from "@falaj/as4/test-pki";

/** Each member's six digits, which make its seat id and its id as a provider. */
export const MEMBERS = { seller: "000101", buyer: "000102", authority: "000109" };
export type Member = keyof typeof MEMBERS;

export const TAX_AUTHORITY_ID = `0242:${MEMBERS.authority}`;

/** Makes the keys and certificates once: members that are running still hold them. */
export async function ensurePki(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  // Made aside, so that an interrupted run leaves no half of a PKI behind.
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true, mode: 0o700 });
  const { accessPointAuthority: as4, smpAuthority: smp } = await newTestPki();
  for (const [use, authority] of Object.entries({ as4, smp })) {
    writeFileSync(join(draft, `${use}-trust.pem`), authority.chain);
    for (const [member, digits] of Object.entries(MEMBERS)) {
      const { key, certificate } = await issueCertificate(authority, `PAE${digits}`);
      writeFileSync(join(draft, `${member}-${use}-key.pem`), key, { mode: 0o600 });
      writeFileSync(join(draft, `${member}-${use}-cert.pem`), certificate);
    }
  }
  renameSync(draft, folder);
}

/** What makes an installation a member of the network whose SMP is at `smpUrl`. */
export function settingsOf(member: Member, pkiFolder: string, smpUrl: string): Record<string, string> {
  const files = ["as4", "smp"].flatMap((use) =>
    Object.entries({ KEY: `${member}-${use}-key`, CERT: `${member}-${use}-cert`, TRUST: `${use}-trust` }).map(
      ([part, name]) => [`FALAJ_${use.toUpperCase()}_${part}_FILE`, join(pkiFolder, `${name}.pem`)],
    ),
  );
  return {
    FALAJ_NETWORK: "peppol",
    FALAJ_PEPPOL_TEST_SMP: smpUrl,
    FALAJ_TAX_AUTHORITY_ID: TAX_AUTHORITY_ID,
    ...Object.fromEntries(files),
  };
}
