import { Text } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { inRow } from "../parts/action.tsx";
import { Choice, choose, Field, FormDialog } from "../parts/form.tsx";
import { wordFor } from "../words/codes.ts";
import { t } from "../words/language.ts";
import type { Problem } from "./check-file.ts";
import { canBeSupplied, columnChoices, columnNames } from "./columns.ts";
import { type Layout, withMeaning, withSupplied } from "./layouts.ts";

export function CellField({
  column,
  ...rest
}: {
  column: string;
  defaultValue?: string;
  required?: boolean;
}): ReactElement {
  const input = { name: column, label: wordFor(columnNames, column), ...rest };
  const words = columnChoices[column];
  if (words) return <Choice {...input} words={words} blank={choose} />;
  return <Field {...input} type={/_date$|^period_/.test(column) ? "date" : "text"} />;
}

interface Props {
  readonly problem: Problem;
  readonly layout: Layout;
  readonly save: (layout: Layout) => Promise<unknown>;
}

const submit = t("Save and check again", "الحفظ وإعادة الفحص");

/** Fixes go into the layout and leave the file alone, so the same file gives the same invoices next time. */
export function Fix({ problem: { item, finding }, layout, save }: Props): ReactNode {
  const { invoiceId } = item;
  const column = finding.detail?.column ?? "";
  if (!invoiceId || !canBeSupplied(column)) return null;

  const word = /^"(.+?)" /.exec(finding.message)?.[1];
  if (word) {
    if (!columnChoices[column]) return null;
    return (
      <FormDialog
        label={t("Explain", "تفسير")}
        title={t(`What does “${word}” mean?`, `ما معنى «${word}»؟`)}
        button={inRow}
        submit={submit}
        save={(entered) => save(withMeaning(layout, column, word, entered[column] ?? ""))}
      >
        <CellField column={column} required />
      </FormDialog>
    );
  }
  const columns = new Set([column, ...item.violations.map(({ detail }) => detail?.column ?? "")].filter(canBeSupplied));
  return (
    <FormDialog
      label={t("Fill in", "استكمال")}
      title={invoiceId}
      button={inRow}
      submit={submit}
      save={(entered) => save(withSupplied(layout, invoiceId, entered as Record<string, string>))}
    >
      <Text size="sm">
        {t(
          "This fills the blank cells of this one invoice. A cell that holds a wrong value must be corrected in the file.",
          "يستكمل هذا الخلايا الفارغة في هذه الفاتورة وحدها. أما القيم الخاطئة فتُصحَّح في الملف نفسه.",
        )}
      </Text>
      {[...columns].map((each) => (
        <CellField key={each} column={each} />
      ))}
    </FormDialog>
  );
}
