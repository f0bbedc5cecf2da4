import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { describeColumns } from "./index.ts";
import { PARTNER_COLUMNS, PRODUCT_COLUMNS } from "./lists/columns.ts";

const PAGE = fileURLToPath(new URL("../../../docs/files.md", import.meta.url));
const MARK = "<!-- Generated from packages/csv: npx vitest run column-tables --update -->";

const code = (text) => (text ? `\`${text}\`` : "");
const nameOf = ({ name, required }) => (required ? `**${code(name)}**` : code(name));
const table = (heads, rows) =>
  [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

test("the manual's tables of columns are the reader's", async () => {
  const [prose] = readFileSync(PAGE, "utf8").split(MARK);
  const ofLevel = (level) =>
    table(
      ["Column", "Meaning", "Default"],
      describeColumns()
        .filter((column) => column.level === level)
        .map((column) => [nameOf(column), column.description, code(column.default)]),
    );
  const ofList = (columns) =>
    table(
      ["Column", "Meaning", "Also"],
      Object.entries(columns).map(([name, { required, description, aliases = [] }]) => [
        nameOf({ name, required }),
        description,
        aliases.map(code).join(", "),
      ]),
    );
  const sections = [
    `${prose}${MARK}`,
    "Columns in bold are required, unless master data or a mapping fills them.",
    "### Of the invoice",
    ofLevel("invoice"),
    "### Of a line",
    ofLevel("line"),
    "### Of a list of partners",
    ofList(PARTNER_COLUMNS),
    "### Of a list of products",
    ofList(PRODUCT_COLUMNS),
  ];
  await expect(`${sections.join("\n\n")}\n`).toMatchFileSnapshot(PAGE);
});
