import { aRow, csvOf, profile } from "@falaj/csv/testing";
import { expect, test } from "vitest";
import { inspectSpreadsheet } from "./inspect-spreadsheet.ts";

test("a long file is checked in parts that leave no invoice out, and its findings are bounded", async () => {
  const lines = ",,,,,,,,Valve,many,1,S\n".repeat(50);
  const [header, first] = csvOf([aRow({ invoice_id: "ID" })]).split("\n");
  const text = Array.from(
    { length: 1000 },
    (_, at) => `${first.replace("ID", `L-${at}`)}\n${at < 400 ? lines.repeat(at ? 1 : 2) : ""}`,
  );
  const request = {
    file: { bytes: Buffer.from(`${header}\n${text.join("").replaceAll(",4,50.00", ",many,50.00")}`), format: "csv" },
    masterData: { profile, partners: [], products: [] },
    facts: { pairsOnRecord: [], holidays: [], rulePackId: "pint-ae-1.0.5" },
  };
  const one = await inspectSpreadsheet({ ...request, from: 0 });
  const two = await inspectSpreadsheet({ ...request, from: one.items.length });
  expect(two.items.length).toBeGreaterThan(0);
  expect([...one.items, ...two.items].map(({ invoiceId }) => invoiceId)).toEqual(text.map((_, at) => `L-${at}`));
  expect(one.items[0].checked.violations).toHaveLength(50);
});
