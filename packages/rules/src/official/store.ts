import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/*
 * The store is a folder of parts, since the official files come as separate downloads:
 *   ubl/                          the UBL schemas, which all packs share
 *   pint-ae-1.0.4/billing/        compiled stylesheets
 *   pint-ae-1.0.4/self-billing/
 */
export const SCHEMA_PART = "ubl";
const PROFILES = ["billing", "self-billing"] as const;
export type Profile = (typeof PROFILES)[number];

const MANIFEST = "manifest.json";

/** What an operator must put right. The message says how. */
export class RulePackError extends Error {}

export interface StoredFile {
  /** Its path in the download, and the checksum of that published file. */
  readonly source: string;
  readonly sourceSha256: string;
  /** Its name in the part, and the checksum of what is stored: for a stylesheet, the compiled form. */
  readonly name: string;
  readonly sha256: string;
}

export interface Part {
  readonly folder: string;
  readonly origin: string;
  readonly installedAt: string;
  readonly files: readonly StoredFile[];
}

export interface InstalledPack {
  readonly id: string;
  readonly schemas: Part | undefined;
  readonly profiles: Readonly<Record<Profile, Part | undefined>>;
}

export interface NewFile {
  readonly source: string;
  readonly published: Uint8Array;
  readonly name: string;
  readonly content: Uint8Array;
}

export function sha256Of(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** The part is moved into place whole, so an interrupted install leaves no half of one. */
export function savePart(folder: string, origin: string, files: readonly NewFile[]): void {
  mkdirSync(dirname(folder), { recursive: true });
  const staging = mkdtempSync(join(dirname(folder), ".installing-"));
  chmodSync(staging, 0o755);
  const stored = files.map(({ source, published, name, content }): StoredFile => {
    mkdirSync(dirname(join(staging, name)), { recursive: true });
    writeFileSync(join(staging, name), content);
    return { source, sourceSha256: sha256Of(published), name, sha256: sha256Of(content) };
  });
  const manifest = { origin, installedAt: new Date().toISOString(), files: stored };
  writeFileSync(join(staging, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  rmSync(folder, { recursive: true, force: true });
  renameSync(staging, folder);
}

function readPart(folder: string): Part | undefined {
  const manifest = join(folder, MANIFEST);
  return existsSync(manifest) ? { ...JSON.parse(readFileSync(manifest, "utf8")), folder } : undefined;
}

export function readStoredFile({ folder }: Part, { name, sha256 }: StoredFile): Buffer {
  const path = join(folder, name);
  const content = existsSync(path) ? readFileSync(path) : undefined;
  if (content && sha256Of(content) === sha256) return content;
  throw new RulePackError(`${path} has changed since it was installed. Install it again.`);
}

/** The newest first. */
export function listPacks(store: string): InstalledPack[] {
  const schemas = readPart(join(store, SCHEMA_PART));
  return (existsSync(store) ? readdirSync(store) : [])
    .sort((left, right) => right.localeCompare(left, "en", { numeric: true }))
    .map((id) => {
      const partFor = (profile: Profile): Part | undefined => readPart(join(store, id, profile));
      return { id, schemas, profiles: { billing: partFor("billing"), "self-billing": partFor("self-billing") } };
    })
    .filter(({ profiles }) => Object.values(profiles).some(Boolean));
}

/** What a pack still needs before it can run, each with where to get it. */
export function missingFrom({ schemas, profiles }: InstalledPack): string[] {
  const rules = PROFILES.filter((profile) => !profiles[profile]).map(
    (profile) => `the ${profile} rules (the resources zip of PINT AE ${profile}, from docs.peppol.eu)`,
  );
  return schemas ? rules : [...rules, "the UBL schemas (UBL-2.1.zip from docs.oasis-open.org, or its xsd folder)"];
}

/** The pack of this id, or else the newest, once it is known to be complete and unchanged. */
export function findPack(store: string, id?: string): InstalledPack {
  const pack = listPacks(store).find((installed) => id === undefined || installed.id === id);
  const cure = "Run `falaj rulepack install <zip or folder>`.";
  if (!pack) throw new RulePackError(`No rule pack${id ? ` named ${id}` : ""} is installed in ${store}. ${cure}`);
  const missing = missingFrom(pack);
  if (missing.length > 0) throw new RulePackError(`The rule pack ${pack.id} lacks ${missing.join(" and ")}. ${cure}`);
  for (const part of [pack.schemas, ...Object.values(pack.profiles)] as Part[]) {
    for (const file of part.files) readStoredFile(part, file);
  }
  return pack;
}
