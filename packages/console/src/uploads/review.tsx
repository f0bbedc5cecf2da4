import type { FileSums, ValidatedItem } from "@falaj/contracts/files";
import type { Invoice } from "@falaj/invoice";
import { Button, Checkbox, Text } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { useChange } from "../api/queries.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { English, Findings } from "../parts/findings.tsx";
import { Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Failure, Status } from "../parts/states.tsx";
import { documentKinds } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { forPeople } from "../words/findings.ts";
import { countText, dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { type Checked, ownWarnings } from "./check-file.ts";

/** The user's own ticks, by number and by fingerprint, so that they outlast a new prefix or a mended row. */
export type Ticks = ReadonlyMap<string | null | undefined, boolean>;

interface Props {
  readonly checked: Checked;
  readonly ticks: Ticks;
  readonly onTicks: (ticks: Ticks) => void;
  readonly submit: (indexes: number[]) => Promise<unknown>;
}

type Candidate = ValidatedItem & { readonly invoice: Invoice };

function amountColumn(
  title: string,
  total: "taxExclusiveAmount" | "taxTotalAmount" | "taxInclusiveAmount",
): Column<Candidate> {
  return {
    title,
    isNumber: true,
    cell: ({ invoice }) => (
      <Money amount={invoice.totals[total]} currency={invoice.currencyCode} bare={total !== "taxInclusiveAmount"} />
    ),
  };
}

function Beneath({ children }: { children: ReactNode }): ReactElement {
  return (
    <Text size="xs" c="dimmed">
      {children}
    </Text>
  );
}

export function Review({ checked, ticks, onTicks, submit }: Props): ReactNode {
  const { mutate, isPending, error } = useChange(submit);
  const candidates = checked.items.flatMap((item) =>
    item.envelope && item.submission.kind === "created" ? { ...item, invoice: item.envelope.invoice } : [],
  );
  if (candidates.length === 0) return null;
  const isTicked = ({ invoiceId, fingerprint, isExample }: Candidate): boolean =>
    ticks.get(fingerprint) ?? ticks.get(invoiceId) ?? !isExample;
  const chosen = candidates.filter(isTicked);
  const tick = (items: readonly Candidate[], isOn: boolean): void =>
    onTicks(
      new Map([
        ...ticks,
        ...items.flatMap(({ invoiceId, fingerprint }) => [invoiceId, fingerprint].map((key) => [key, isOn] as const)),
      ]),
    );
  const columns: Column<Candidate>[] = [
    {
      title: t("Invoice"),
      cell: (item) => (
        <Checkbox
          label={<bdi>{item.invoice.id}</bdi>}
          description={
            item.invoice.documentKind === "tax-invoice" ? undefined : documentKinds[item.invoice.documentKind]
          }
          checked={isTicked(item)}
          onChange={({ target }) => tick([item], target.checked)}
        />
      ),
    },
    {
      title: fields.buyer,
      cell: ({ invoice: { buyer } }) => (
        <>
          <bdi>{buyer.name}</bdi>
          <Beneath>{buyer.taxRegistrationId ?? t("No TRN")}</Beneath>
        </>
      ),
    },
    { title: fields.issueDate, cell: ({ invoice }) => dayText(invoice.issueDate) },
    amountColumn(fields.taxExclusiveAmount, "taxExclusiveAmount"),
    amountColumn(fields.taxTotalAmount, "taxTotalAmount"),
    amountColumn(fields.taxInclusiveAmount, "taxInclusiveAmount"),
    {
      title: t("Warnings"),
      cell: (item) => (
        <>
          {item.isExample && <Status tone="waiting">{t("The template's example")}</Status>}
          <Findings findings={ownWarnings(item)} />
        </>
      ),
    },
  ];
  const warned = chosen.filter((item) => ownWarnings(item).length > 0);
  return (
    <Panel
      title={t("Ready to issue: {count, number}", { count: chosen.length })}
      about={
        warned.length > 0 &&
        t("{count, plural, one {# of them has} other {# of them have}} warnings, listed first.", {
          count: warned.length,
        })
      }
      actions={
        <>
          <Button
            variant="subtle"
            onClick={() =>
              tick(
                candidates.filter((item) => chosen.length > 0 || !item.isExample),
                chosen.length === 0,
              )
            }
          >
            {chosen.length > 0 ? t("Untick all") : t("Tick all")}
          </Button>
          <Button
            loading={isPending}
            disabled={chosen.length === 0}
            onClick={() => mutate(chosen.map(({ index }) => index))}
          >
            {t("Issue them")}
          </Button>
        </>
      }
    >
      {error && <Failure error={error} />}
      <Records
        items={candidates.toSorted((a, b) => Math.sign(ownWarnings(b).length) - Math.sign(ownWarnings(a).length))}
        columns={columns}
        keyOf={({ index }) => index}
      />
    </Panel>
  );
}

export const earlierStatus = {
  conflict: <Status tone="bad">{t("Number already used")}</Status>,
  duplicate: <Status tone="plain">{t("Already issued")}</Status>,
};

export function IssuedBefore({ checked }: Pick<Props, "checked">): ReactNode {
  const items = checked.items.flatMap(({ invoiceId, submission: { kind, integrationId = "", message } }) =>
    kind === "duplicate" || kind === "conflict" ? { invoiceId, kind, integrationId, message } : [],
  );
  if (items.length === 0) return null;
  const columns: Column<(typeof items)[number]>[] = [
    { title: t("In the file"), cell: ({ invoiceId }) => invoiceId },
    { title: t("Issued as"), cell: ({ integrationId }) => <DocumentLink id={integrationId} /> },
    {
      title: t("Result"),
      cell: ({ kind, message }) => (
        <>
          {earlierStatus[kind]}
          {message && <English>{forPeople(message)}</English>}
        </>
      ),
    },
  ];
  return (
    <Panel title={t("Will not be issued again: {count, number}", { count: items.length })}>
      <Records
        items={items.toSorted((a, b) => a.kind.localeCompare(b.kind))}
        columns={columns}
        keyOf={(_, index) => index}
      />
    </Panel>
  );
}

const sumColumns: Column<FileSums>[] = [
  { title: fields.currencyCode, cell: ({ currency }) => currency },
  { title: t("Documents"), isNumber: true, cell: ({ count }) => countText(count) },
  {
    title: fields.taxExclusiveAmount,
    isNumber: true,
    cell: ({ net, currency }) => <Money amount={net} currency={currency} bare />,
  },
  {
    title: fields.taxTotalAmount,
    isNumber: true,
    cell: ({ vat, currency }) => <Money amount={vat} currency={currency} bare />,
  },
  {
    title: fields.taxInclusiveAmount,
    isNumber: true,
    cell: ({ total, currency }) => <Money amount={total} currency={currency} bare />,
  },
];

export function Sums({ checked: { sums } }: Pick<Props, "checked">): ReactNode {
  if (sums.length === 0) return null;
  return (
    <Panel
      title={t("The file's sums")}
      about={t("To compare with your books: all its invoices without problems, ticked or not, less its credit notes.")}
    >
      <Records items={sums} columns={sumColumns} keyOf={({ currency }) => currency} />
    </Panel>
  );
}
