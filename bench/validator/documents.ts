import { readFileSync } from "node:fs";
import { requireStandards, testDataPath } from "@falaj/tools/test-data";

/** The official example `standard-tax-invoice.xml`, with its one line repeated. */
export function standardInvoice(lines: number): Buffer {
  requireStandards("This benchmark");
  const example = readFileSync(testDataPath("standards", "examples", "standard-tax-invoice.xml"), "utf8");
  return Buffer.from(example.replace(/<cac:InvoiceLine>.*<\/cac:InvoiceLine>/s, (line) => line.repeat(lines)));
}

export function describeLines(lines: number): string {
  return lines === 1 ? "1 line" : `${lines.toLocaleString("en")} lines`;
}
