import type { ValidatedItem } from "@falaj/contracts/files";
import type { Violation } from "@falaj/invoice";
import type { ReactElement } from "react";
import { Explained } from "../parts/findings.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Status } from "../parts/states.tsx";
import { wordFor } from "../words/codes.ts";
import { columnNames } from "../words/columns.ts";
import { placeOf } from "../words/fields.ts";
import { eachFaultOnce } from "../words/findings.ts";
import { listText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { type Checked, isXml, ownWarnings } from "./check-file.ts";
import { type Fixing, RepairDialog } from "./repair-dialog.tsx";

/** Findings with one cause. */
interface Problem {
  readonly item: ValidatedItem;
  readonly findings: readonly [Violation, ...Violation[]];
  readonly isWarning?: boolean;
}

const isUnknownBuyer = ({ path, message }: Violation): boolean =>
  /^buyer_/.test(path) && /cell is blank|No saved partner/.test(message);

function problemsOf(item: ValidatedItem): Problem[] {
  const byCause = new Map<string, [Violation, ...Violation[]]>();
  for (const finding of eachFaultOnce(item.violations)) {
    const cause = isUnknownBuyer(finding)
      ? "buyer"
      : `${finding.detail?.column ?? finding.path} ${finding.message.replace(/^Row \d+/, "")}`;
    if (!byCause.get(cause)?.push(finding)) byCause.set(cause, [finding]);
  }
  // That a repair has lapsed explains why the invoice has a problem again. Other warnings wait until it has none.
  const lapsed = ownWarnings(item).filter(({ rule }) => rule === "CSV_REPAIR_LAPSED");
  return [
    ...lapsed.map((finding): Problem => ({ item, findings: [finding], isWarning: true })),
    ...[...byCause.values()].map((findings) => ({ item, findings })),
  ];
}

function distinct(texts: readonly (string | number | undefined)[]): string[] {
  return [...new Set(texts.flatMap((text) => (text ? String(text) : [])))];
}

/** By the file's own header where it has one. */
function columnText(finding: Violation): string {
  const { header, column } = finding.detail ?? {};
  return header ?? (column ? wordFor(columnNames, column) : placeOf(finding));
}

function rowText({ findings }: Problem): string {
  const rows = distinct(findings.map(({ detail }) => detail?.row ?? detail?.line));
  const sheet = findings[0].detail?.sheet;
  return `${sheet ? `${sheet}: ` : ""}${listText(rows.length > 4 ? [...rows.slice(0, 3), "…"] : rows)}`;
}

function ProblemText({ findings: [finding], isWarning }: Problem): ReactElement {
  if (isUnknownBuyer(finding)) {
    return (
      <div>
        {t(
          "The file lacks these details of the buyer. Add the buyer as a partner, under the name in the file, or fill them in.",
        )}
      </div>
    );
  }
  return (
    <>
      {isWarning && <Status tone="waiting">{t("Only a warning")}</Status>}
      <Explained finding={finding} />
    </>
  );
}

export function ProblemList({ checked: { file, items }, change }: Fixing & { checked: Checked }): ReactElement {
  const columns: Column<Problem>[] = [
    { title: t("Invoice"), cell: ({ item }) => item.invoiceId },
    { title: isXml(file) ? t("Line of the file") : t("Row"), cell: rowText },
    {
      title: isXml(file) ? t("Field") : t("Column"),
      cell: ({ findings }) => listText(distinct(findings.map(columnText))),
    },
    { title: t("Problem"), cell: (problem) => <ProblemText {...problem} /> },
    {
      cell: ({ item, findings }) => (
        <RepairDialog
          item={item}
          findings={findings.filter(({ message }) => !message.includes("No saved partner"))}
          change={change}
        />
      ),
    },
  ];
  return (
    <Records
      items={items.filter(({ valid }) => !valid).flatMap(problemsOf)}
      columns={columns}
      keyOf={(_, index) => index}
    />
  );
}
