import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { invoiceFields } from "../index.ts";

const PAGE = fileURLToPath(new URL("../../../../docs/invoice.md", import.meta.url));
const MARK = "<!-- Generated from packages/invoice/src/model. To renew: npx vitest run field-table --update -->";

function ublOf({ path }) {
  if (path === null) return "none";
  const paths = typeof path === "string" ? [path] : Object.values(path);
  return paths
    .filter(Boolean)
    .map((each) => `\`${each.replace(/c[ab]c:/g, "")}\``)
    .join(" or ");
}

function meaningOf(field, listedAt) {
  const repeated = Object.entries(field.fields ?? {}).filter(([, inner]) => listedAt.has(inner));
  const owners = [...new Set(repeated.map(([, inner]) => `\`${listedAt.get(inner)}\``))];
  return [
    field.required && "**Required.**",
    field.description,
    typeof field.implied === "string" && `Default \`${field.implied}\`.`,
    repeated.length > 0 && `Has ${repeated.map(([name]) => `\`${name}\``).join(", ")}, as in ${owners.join(" and ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A field that several groups share is listed under the first. */
function rowsOf(fields, owner, listedAt) {
  return Object.entries(fields).flatMap(([name, field]) => {
    if (listedAt.has(field)) return [];
    listedAt.set(field, owner);
    const path = `${owner && `${owner}.`}${name}${field.kind === "list" ? "[]" : ""}`;
    const type = field.oneOf?.map((value) => `\`${value}\``).join(", ") ?? field.type ?? field.kind;
    const row = `| \`${path}\` | ${type} | ${meaningOf(field, listedAt)} | ${field.term} | ${ublOf(field)} |`;
    return [row, ...rowsOf(field.fields ?? {}, path, listedAt)];
  });
}

test("the manual's table of fields is the model's", async () => {
  const [prose] = readFileSync(PAGE, "utf8").split(MARK);
  const table = [
    "| Field | Type | Meaning | Term | UBL |",
    "|---|---|---|---|---|",
    ...rowsOf(invoiceFields, "", new Map()),
  ];
  await expect(`${prose}${MARK}\n\n${table.join("\n")}\n`).toMatchFileSnapshot(PAGE);
});
