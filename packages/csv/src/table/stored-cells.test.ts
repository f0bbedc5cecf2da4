import { expect, test } from "vitest";
import { aRow, gridOf, read, workbookOf } from "../testing/index.ts";

const readWith = (cells) => read(workbookOf({ Invoices: gridOf([aRow(cells)]) }), { format: "xlsx" });
const inline = (xml) => ({ attributes: 't="inlineStr"', xml: `<is>${xml}</is>` });

test("a workbook's cells are read without their phonetic guides, in sections, and as ISO dates", async () => {
  const { items } = await readWith({
    invoice_id: inline("<t>S-<![CDATA[<7>]]></t>"),
    item_name: inline("<r><t>Drip</t></r><rPh><t>dorippu</t></rPh><r><t> valve</t></r>"),
    issue_date: { attributes: 't="d"', xml: "<v>2026-11-03T00:00:00</v>" },
  });
  expect(items).toMatchObject([
    { invoice: { id: "S-<7>", issueDate: "2026-11-03", lines: [{ itemName: "Drip valve" }] } },
  ]);
});

test.each([
  ["does not hold", { attributes: 't="s"', xml: "<v>9</v>" }],
  ["nested more than", inline(`${"<r>".repeat(70)}${"</r>".repeat(70)}`)],
  ["longer than any cell", inline(`<t>${"a".repeat(2 ** 21)}</t>`)],
])("a damaged workbook is refused whole: %s", async (reason, item_name) => {
  expect(await readWith({ item_name })).toMatchObject({
    kind: "file-refused",
    violations: [{ message: expect.stringContaining(reason) }],
  });
});
