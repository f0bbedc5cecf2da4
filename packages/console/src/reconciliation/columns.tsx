import type {
  Difference,
  DifferentSale,
  HeldSale,
  RegisterDocument,
  UnreadableRows,
} from "@falaj/contracts/reconciliation";
import type { Violation } from "@falaj/invoice";
import { Text } from "@mantine/core";
import type { ReactElement } from "react";
import { DocumentLink } from "../documents/document-list.tsx";
import { Explained } from "../parts/findings.tsx";
import { type Column, Money } from "../parts/records.tsx";
import { wordFor } from "../words/codes.ts";
import { columnNames } from "../words/columns.ts";
import { fields } from "../words/fields.ts";
import { dayText, nothing } from "../words/formats.ts";
import { t } from "../words/language.ts";

type Figures = RegisterDocument | HeldSale;

const differenceNames: Record<Difference, string> = {
  total: t("The totals differ."),
  vat: t("The VAT differs."),
  currency: t("The currencies differ."),
  kind: t("One is a credit note, and the other an invoice."),
  date: t("The dates differ."),
  period: t("Falaj has it under a date outside the period."),
  repeated: t("The number stands more than once in your file."),
  unreadable: t("Its row could not be read."),
};

export const rowColumn: Column<{ row: number; sheet?: string }> = {
  title: t("Row"),
  cell: ({ row, sheet }) => (sheet ? `${sheet} ${row}` : `${row}`),
};

const linkColumn: Column<HeldSale> = {
  title: t("Number"),
  cell: ({ integrationId, invoiceId }) => <DocumentLink id={integrationId} number={invoiceId} />,
};

const figureColumns: Column<Figures>[] = [
  { title: fields.issueDate, cell: ({ issueDate }) => dayText(issueDate) },
  { title: t("Buyer"), cell: ({ buyerName }) => buyerName },
  { title: t("VAT"), isNumber: true, cell: ({ vat, currency }) => <Money amount={vat} currency={currency} bare /> },
  {
    title: t("Total with VAT"),
    isNumber: true,
    cell: ({ total, currency }) => <Money amount={total} currency={currency} />,
  },
];

export const fileColumns: Column<RegisterDocument>[] = [
  { title: t("Number"), cell: ({ invoiceId }) => invoiceId },
  rowColumn,
  ...figureColumns,
];

export const heldColumns: Column<HeldSale>[] = [linkColumn, ...figureColumns];

export const unreadableColumns: Column<UnreadableRows>[] = [
  { title: t("Number"), cell: ({ invoiceId }) => invoiceId },
  rowColumn,
  {
    title: t("Why"),
    cell: ({ violations }) =>
      violations.map((each) => (
        <div key={each.message}>
          <b>
            <bdi>{each.detail?.header ?? wordFor(columnNames, each.path)}</bdi>
          </b>
          <Explained finding={withOwnCure(each)} />
        </div>
      )),
  },
];

/** This page has its own choices for dates and numbers. */
function withOwnCure(violation: Violation): Violation {
  return {
    ...violation,
    message: violation.message.replace(/, or add \?.*\.$/, ", or choose above how the file writes them."),
  };
}

export const differentColumns: Column<DifferentSale>[] = [
  { ...linkColumn, cell: ({ inFalaj }) => linkColumn.cell(inFalaj) },
  {
    title: t("What differs"),
    cell: ({ differences }) => differences.map((each) => <div key={each}>{differenceNames[each]}</div>),
  },
  {
    title: t("In your books"),
    isNumber: true,
    cell: ({ inFile, differences }) =>
      inFile.length === 0
        ? nothing
        : inFile.map((each) => <Side key={`${each.sheet} ${each.row}`} figures={each} differences={differences} />),
  },
  {
    title: t("In Falaj"),
    isNumber: true,
    cell: ({ inFalaj, differences }) => <Side figures={inFalaj} differences={differences} />,
  },
];

/** A document's total, and under it whatever else differs. */
function Side({ figures, differences }: { figures: Figures; differences: readonly Difference[] }): ReactElement {
  const { total, vat, currency, issueDate } = figures;
  const isAboutDates = differences.includes("date") || differences.includes("period");
  return (
    <div>
      <Money amount={total} currency={currency} />
      <Text component="div" size="xs" c="dimmed">
        {differences.includes("vat") && (
          <div>
            {t("VAT")} <Money amount={vat} currency={currency} bare />
          </div>
        )}
        {isAboutDates && issueDate && <div>{dayText(issueDate)}</div>}
        {"row" in figures && (
          <div>
            {t("Row")} <bdi>{rowColumn.cell(figures)}</bdi>
          </div>
        )}
      </Text>
    </div>
  );
}
