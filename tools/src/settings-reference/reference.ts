import { readdirSync } from "node:fs";

interface Declared {
  readonly name: string;
  readonly description: string;
  readonly form: { readonly expected: string };
  readonly fallback: string | undefined;
  readonly required: boolean;
}

const ROOT = new URL("../../../", import.meta.url);

const INTRODUCTION = `# Settings

Settings are environment variables, checked at start. For any of them, \`NAME_FILE\` names a file that holds the value. Local mode supplies every required one itself. This page is generated from the \`settings.ts\` files.
`;

/** The page that lists every setting, by the package that declares it. */
export async function settingsReference(): Promise<string> {
  const sections = new Map<string, Map<string, Declared>>();
  for (const file of settingsFiles()) {
    const owner = file.split("/")[1] ?? file;
    const groups: Record<string, unknown> = await import(new URL(file, ROOT).href);
    const declared = Object.values(groups)
      .flatMap((group) => [group, ...Object.values(group ?? {})])
      .filter(isSetting);
    sections.set(
      owner,
      new Map([...(sections.get(owner) ?? []), ...declared.map((each) => [each.name, each] as const)]),
    );
  }
  const tables = [...sections]
    .filter(([, settings]) => settings.size > 0)
    .map(([owner, settings]) => tableOf(owner, [...settings.values()]));
  return [INTRODUCTION, ...tables].join("\n");
}

function settingsFiles(): string[] {
  const sourceFolders = ["packages", "services"].flatMap((kind) =>
    readdirSync(new URL(kind, ROOT)).map((name) => `${kind}/${name}/src`),
  );
  return sourceFolders
    .flatMap((folder) => readdirSync(new URL(folder, ROOT), { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith("/settings.ts") && !file.includes("/console/"))
    .sort();
}

function isSetting(value: unknown): value is Declared {
  return typeof value === "object" && value !== null && "form" in value && "name" in value;
}

function tableOf(owner: string, settings: readonly Declared[]): string {
  const rows = settings.map(({ name, description, form, fallback, required }) => {
    const fallbackText = fallback === undefined ? (required ? "required" : "") : `\`${fallback}\``;
    return `| \`${name}\` | ${fallbackText} | ${description} | ${form.expected} |\n`;
  });
  return `## ${owner}\n\n| Name | Default | Meaning | Form |\n|---|---|---|---|\n${rows.join("")}`;
}
