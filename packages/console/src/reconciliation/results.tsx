import type { Reconciliation } from "@falaj/contracts/reconciliation";
import { SimpleGrid, Text } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { English } from "../parts/findings.tsx";
import { Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Notice } from "../parts/states.tsx";
import { countText, listText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { differentColumns, fileColumns, heldColumns, rowColumn, unreadableColumns } from "./columns.tsx";

export function Results(found: Reconciliation): ReactElement {
  const { matched, different, onlyInFile, onlyInFalaj, outsidePeriod, unreadable, skipped, warnings } = found;
  const agrees = [different, onlyInFile, onlyInFalaj, unreadable].every((list) => list.length === 0);
  const sheets = skipped.flatMap(({ reason, sheet }) => (reason === "sheet" && sheet) || []);
  const rows = skipped.filter(({ reason }) => reason !== "sheet");
  const absent = warnings.flatMap(({ rule, path }) => (rule === "CSV_ABSENT_COLUMN" ? path : []));
  const figures = [
    [t("Matching"), matched],
    [t("Different"), different.length],
    [t("Only in your books"), onlyInFile.length],
    [t("Only in Falaj"), onlyInFalaj.length],
  ] as const;
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        {figures.map(([name, count]) => (
          <Panel key={name}>
            <Text size="sm" c="dimmed">
              {name}
            </Text>
            <Text fz="1.5rem" fw={600} lh={1}>
              {countText(count)}
            </Text>
          </Panel>
        ))}
      </SimpleGrid>
      {agrees && matched > 0 && <Notice tone="good">{t("Your books and Falaj agree for this period.")}</Notice>}
      {agrees && matched === 0 && <Notice tone="waiting">{t("Nothing was compared. Check the period.")}</Notice>}
      {sheets.length > 0 && (
        <Notice tone="waiting">
          {t("No invoices were read from {count, plural, one {the sheet} other {the sheets}} {names}.", {
            count: sheets.length,
            names: listText(sheets),
          })}
        </Notice>
      )}
      {absent.length > 0 && (
        <Notice tone="waiting">
          {t("The layout expects columns that this file lacks: {names}", { names: listText(absent) })}
        </Notice>
      )}
      <List
        title={t("Rows that could not be read")}
        about={t("They were not compared. Correct them, and choose the file again.")}
        items={unreadable}
        columns={unreadableColumns}
      />
      <List title={t("Different")} items={different} columns={differentColumns} />
      <List
        title={t("Only in your books")}
        about={t("Falaj holds no sale under these numbers, so it has not reported them.")}
        items={onlyInFile}
        columns={fileColumns}
      />
      <List
        title={t("Only in Falaj")}
        about={t("Issued in the period, but missing from the file or left out of it, as a cancelled invoice is.")}
        items={onlyInFalaj}
        columns={heldColumns}
      />
      <List
        title={t("Dated outside the period")}
        about={t("These rows were not compared.")}
        items={outsidePeriod}
        columns={fileColumns}
      />
      <List
        title={t("{count, plural, one {# row was} other {# rows were}} left out", { count: rows.length })}
        items={rows}
        columns={[
          rowColumn,
          { title: t("Number"), cell: ({ invoiceId }) => invoiceId },
          { title: t("Why"), cell: ({ reason, message }) => asides[reason] ?? <English>{message}</English> },
        ]}
      />
    </>
  );
}

const asides: Partial<Record<Reconciliation["skipped"][number]["reason"], string>> = {
  total: t("It is a row of totals."),
  header: t("It repeats the names of the columns."),
  note: t("It is a heading or a note."),
};

interface ListProps<Item> {
  readonly title: string;
  readonly about?: string;
  readonly items: readonly Item[];
  readonly columns: readonly Column<Item>[];
}

function List<Item>({ title, about, items, columns }: ListProps<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <Panel title={title} about={about}>
      <Records items={items} columns={columns} keyOf={(_, index) => index} />
    </Panel>
  );
}
