import { basename, join } from "node:path";
import { compileStylesheet } from "./compile.ts";
import { type Files, readSource, under } from "./sources.ts";
import { type NewFile, type Profile, RulePackError, SCHEMA_PART, savePart, sha256Of } from "./store.ts";

export interface Installation {
  /** Zips or folders. */
  readonly sources: readonly string[];
  readonly store: string;
  /** The pack's id, for sources whose names carry no version. */
  readonly id?: string;
  readonly onProgress?: (step: string) => void;
}

interface RuleSet {
  readonly packId: string;
  readonly profile: Profile;
  readonly origin: string;
  readonly stylesheets: Files;
}

const STYLESHEET = /^trn-(invoice|creditnote)\/schematron\/[\w.-]+\.xslt?$/;
const SCHEMA = /^(common\/[\w.-]+|maindoc\/UBL-(Invoice|CreditNote)-[\d.]+)\.xsd$/;

/** Adds to the store whatever rules and schemas the sources hold, in place of those that it had. */
export async function installPack({ sources, store, id, onProgress }: Installation): Promise<void> {
  if (id !== undefined && (!/^\w[\w.-]*$/.test(id) || id === SCHEMA_PART)) {
    throw new RulePackError(`${id} cannot be a pack's id. Use a name such as pint-ae-1.0.5.`);
  }
  const contents = sources.map((source) => contentsOf(source, id));
  const compile = onceEach(onProgress);
  for (const { packId, profile, origin, stylesheets } of contents.flatMap(({ ruleSets }) => ruleSets)) {
    const files: NewFile[] = [];
    for (const [source, published] of stylesheets) {
      const content = await compile(source, published);
      files.push({ source, published, name: `${sha256Of(published).slice(0, 16)}.sef.json`, content });
    }
    savePart(join(store, packId, profile), origin, files);
    onProgress?.(`Installed the ${profile} rules of ${packId}.`);
  }
  const schemas = contents.find((each) => each.schemas)?.schemas;
  if (!schemas) return;
  savePart(join(store, SCHEMA_PART), schemas.origin, schemas.files);
  onProgress?.("Installed the UBL schemas.");
}

interface Contents {
  readonly ruleSets: RuleSet[];
  readonly schemas: { origin: string; files: NewFile[] } | undefined;
}

function contentsOf(source: string, id: string | undefined): Contents {
  const files = readSource(source);
  const ruleSets = foldersBefore(files, /trn-invoice\/schematron\/[^/]+\.xslt?$/).map((folder) =>
    ruleSetOf(folder, under(files, folder), id),
  );
  const [schemaFolder] = foldersBefore(files, /maindoc\/UBL-Invoice-[\d.]+\.xsd$/);
  if (schemaFolder !== undefined) {
    const schemas = [...under(files, schemaFolder)].filter(([name]) => SCHEMA.test(name));
    const unchanged = schemas.map(([name, content]) => ({ source: name, published: content, name, content }));
    return { ruleSets, schemas: { origin: schemaFolder.slice(0, -1), files: unchanged } };
  }
  if (ruleSets.length > 0) return { ruleSets, schemas: undefined };
  throw new RulePackError(
    `${source} holds neither PINT AE rules (trn-invoice/schematron/*.xslt) nor UBL schemas (maindoc/UBL-Invoice-2.1.xsd).`,
  );
}

function foldersBefore(files: Files, landmark: RegExp): string[] {
  const marked = [...files.keys()].filter((path) => landmark.test(path));
  return [...new Set(marked.map((path) => path.replace(landmark, "")))];
}

/** A download states its version only in its name. Its examples, or else its name, tell its profile. */
function ruleSetOf(folder: string, files: Files, id: string | undefined): RuleSet {
  const origin = folder.slice(0, -1);
  const version = origin.match(/\d+\.\d+\.\d+/g)?.at(-1);
  const packId = id ?? (version && `pint-ae-${version}`);
  if (!packId) throw new RulePackError(`The name of ${origin} has no version. Name the pack: --id pint-ae-1.0.5.`);
  const examples = [...under(files, "trn-invoice/example/").values()].map((bytes) => Buffer.from(bytes).toString());
  const selfBilled =
    examples.length > 0
      ? examples.every((example) => /CustomizationID>[^<]*selfbilling/.test(example))
      : /\bsb\b|self/i.test(basename(origin));
  const stylesheets = new Map([...files].filter(([path]) => STYLESHEET.test(path)));
  return { packId, profile: selfBilled ? "self-billing" : "billing", origin, stylesheets };
}

/** Compiling takes seconds, and the eight stylesheets of version 1.0.4 are three different ones. */
function onceEach(onProgress: Installation["onProgress"]): typeof compileStylesheet {
  const compiled = new Map<string, Uint8Array>();
  return async (name, stylesheet) => {
    const checksum = sha256Of(stylesheet);
    if (!compiled.has(checksum)) {
      onProgress?.(`Compiling ${basename(name)}...`);
      compiled.set(checksum, await compileStylesheet(name, stylesheet));
    }
    return compiled.get(checksum) as Uint8Array;
  };
}
