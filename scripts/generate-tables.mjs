// Writes `tables.generated.ts` beside each Prisma schema: every column's type in PostgreSQL, and in TypeScript as our
// driver returns it. A line `/// @type {...}` above a field gives it a narrower type. It uses no library, because
// it runs before there are any.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));

/** By Prisma's type and its `@db` attribute: PostgreSQL's type, what is read, and what else may be written. */
const scalars = {
  String: ["text", "string"],
  "String Uuid": ["uuid", "string"],
  Int: ["int", "number"],
  BigInt: ["bigint", "number"],
  Float: ["float8", "number"],
  "Decimal Decimal": ["numeric", "string"],
  Boolean: ["bool", "boolean"],
  "DateTime Timestamptz": ["timestamptz", "Date", "string"],
  "DateTime Date": ["date", "string"],
  Bytes: ["bytea", "Buffer", "Uint8Array"],
  Json: ["jsonb", "unknown"],
  "Json Json": ["json", "unknown"],
};

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const mapped = (text, attribute, name) => new RegExp(`(?<!@)${attribute}\\("(.+?)"\\)`).exec(text)?.[1] ?? name;

function blocksOf(schema, kind) {
  return [...schema.matchAll(new RegExp(`^${kind} (\\w+) \\{$(.*?)^\\}`, "gms"))].map(([, name, body]) => ({
    name,
    stored: mapped(body, "@@map", name),
    body,
  }));
}

function enumOf({ stored, body }, schemaName) {
  const values = [...body.matchAll(/^ +(\w+)(.*)/gm)].map(([, name, rest]) => `"${mapped(rest, "@map", name)}"`);
  return [schemaName ? `${schemaName}.${stored}` : stored, values.join(" | ")];
}

function columnsOf(model, types, models) {
  const fields = [...model.body.matchAll(/((?:^ +\/\/\/.*\n)*)^ +(\w+) +(\w+)(\?|\[\])?(.*)/gm)];
  return fields.flatMap(([, comments, name, type, modifier, attributes]) => {
    if (models.some((other) => other.name === type)) return [];
    const kind = [type, /@db\.(\w+)/.exec(attributes)?.[1]].join(" ").trim();
    if (!types[kind]) throw new Error(`${model.name}.${name}: add "${kind}" to scripts/generate-tables.mjs.`);
    const [stored, plain, other] = types[kind];
    const shaped = (item) => ({ "?": `${item} | null`, "[]": `(${item})[]` })[modifier] ?? item;
    const read = shaped(/@type \{(.*)\}/.exec(comments)?.[1] ?? plain);
    const written = other ? `${read} | ${other}` : read;
    const inserted = attributes.includes("@default(") ? `${written} | undefined` : written;
    return {
      name: camelCase(mapped(attributes, "@map", name)),
      stored: modifier === "[]" ? `${stored}[]` : stored,
      type: inserted === read ? read : `ColumnType<${read}, ${inserted}, ${written}>`,
    };
  });
}

function moduleOf(schema, schemaName) {
  const enums = blocksOf(schema, "enum").map((block) => [block.name, enumOf(block, schemaName)]);
  const models = blocksOf(schema, "model");
  const types = { ...scalars, ...Object.fromEntries(enums) };
  const listed = (textOf) =>
    models.flatMap((model) => [
      `  ${camelCase(model.stored)}: {`,
      ...columnsOf(model, types, models).map((column) => `    ${column.name}: ${textOf(column)},`),
      "  },",
    ]);
  return [
    "// Generated from schema.prisma by scripts/generate-tables.mjs.",
    'import type { ColumnType } from "kysely";',
    ...(schemaName ? ['import { type PlatformTables, tablesIn } from "@falaj/platform";'] : []),
    ...enums.map(([name, [, union]]) => `export type ${name} = ${union};`),
    `export interface Tables ${schemaName ? "extends PlatformTables " : ""}{`,
    ...listed(({ type }) => type),
    "}",
    "export const columnTypes = {",
    ...listed(({ stored }) => `"${stored}"`),
    "};",
    ...(schemaName ? [`export const tables = tablesIn<Tables>("${schemaName}", columnTypes);`] : []),
    "",
  ].join("\n");
}

for (const kind of ["packages", "services"]) {
  for (const folder of readdirSync(join(root, kind)).map((name) => join(root, kind, name))) {
    const [source, target] = ["schema.prisma", "tables.generated.ts"].map((file) => join(folder, "prisma", file));
    if (!existsSync(source)) continue;
    // The platform's tables are in every service's schema, and have none of their own.
    const schemaName = basename(folder) === "platform" ? undefined : basename(folder);
    const text = moduleOf(readFileSync(source, "utf8").replaceAll("\r\n", "\n"), schemaName);
    if (!existsSync(target) || readFileSync(target, "utf8") !== text) writeFileSync(target, text);
  }
}
