import type { ReactElement } from "react";
import { Explained } from "../parts/findings.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Status } from "../parts/states.tsx";
import { wordFor } from "../words/codes.ts";
import { placeOf } from "../words/fields.ts";
import { t } from "../words/language.ts";
import type { Problem } from "./check-file.ts";
import { columnNames } from "./columns.ts";
import { Fix } from "./fixes.tsx";
import type { Layout } from "./layouts.ts";

/** By the file's own header where it has one. */
function columnText({ finding }: Problem): string {
  const { header, column } = finding.detail ?? {};
  return header ?? (column ? wordFor(columnNames, column) : placeOf(finding));
}

interface Props {
  readonly problems: readonly Problem[];
  readonly layout: Layout;
  readonly save: (layout: Layout) => Promise<unknown>;
}

export function ProblemList({ problems, layout, save }: Props): ReactElement {
  const columns: Column<Problem>[] = [
    { title: t("Invoice", "الفاتورة"), cell: ({ item }) => item.invoiceId },
    { title: t("Row", "الصف"), cell: ({ finding: { detail } }) => detail?.row ?? detail?.line },
    { title: t("Column", "العمود"), cell: columnText },
    {
      title: t("Problem", "المشكلة"),
      cell: ({ finding, isWarning }) => (
        <>
          {isWarning && <Status tone="waiting">{t("Only a warning", "تنبيه فقط")}</Status>}
          <Explained finding={finding} />
        </>
      ),
    },
    { cell: (problem) => <Fix problem={problem} layout={layout} save={save} /> },
  ];
  return <Records items={problems} columns={columns} keyOf={(_, index) => index} />;
}
