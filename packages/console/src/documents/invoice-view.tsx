import type { DocumentDetail } from "@falaj/contracts/ledger";
import type { SentInvoice } from "@falaj/invoice";
import { Divider, Group, SimpleGrid, Stack, Text } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { useAnswer } from "../api/queries.ts";
import { Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Loaded } from "../parts/states.tsx";
import { creditReasons, taxCategories, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { Attachments } from "./attachments.tsx";
import { Adjustments, perText } from "./line-facts.tsx";

type Header = NonNullable<DocumentDetail["header"]>;

const lineColumns = (currency: string | undefined): Column<SentInvoice["lines"][number]>[] => [
  { title: fields.itemName, cell: (line) => line.itemName },
  { title: fields.itemTaxCategoryCode, cell: (line) => wordFor(taxCategories, line.itemTaxCategoryCode) },
  { title: fields.quantity, isNumber: true, cell: (line) => line.quantity },
  {
    title: fields.itemNetPrice,
    isNumber: true,
    cell: (line) => (
      <>
        <Money amount={line.itemNetPrice} currency={currency} bare /> {perText(line)}
      </>
    ),
  },
  {
    title: fields.netAmount,
    isNumber: true,
    cell: (line) => (
      <>
        <Money amount={line.netAmount} currency={currency} bare />
        <Adjustments line={line} currency={currency} />
      </>
    ),
  },
];

interface Props {
  readonly integrationId: string;
  /** That of a rejected document may lack any field. */
  readonly header: Partial<Header>;
  readonly hasLines: boolean;
}

export function InvoiceView({ integrationId, header, hasLines }: Props): ReactElement {
  const invoice = useAnswer(
    "GET /documents/{integrationId}/invoice",
    { params: { integrationId } },
    { enabled: hasLines, staleTime: Number.POSITIVE_INFINITY },
  );
  const { paymentDueDate: due, creditNoteReasonCode: reason } = header;
  return (
    <Panel>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <Fact name={fields.seller}>{header.seller && <PartyView party={header.seller} />}</Fact>
        <Fact name={fields.buyer}>{header.buyer && <PartyView party={header.buyer} />}</Fact>
        <Fact name={fields.issueDate}>{dayText(header.issueDate)}</Fact>
        <Fact name={fields.paymentDueDate}>{due && dayText(due)}</Fact>
        <Fact name={fields.creditNoteReasonCode}>{reason && wordFor(creditReasons, reason)}</Fact>
        <Fact name={fields.precedingInvoices}>{header.precedingInvoices?.map(({ id }) => id).join(", ")}</Fact>
        <Fact name={fields.orderReference}>{header.orderReference}</Fact>
        <Fact name={fields.exchangeRate}>{header.exchangeRate}</Fact>
        <Fact name={fields.note}>{header.note}</Fact>
      </SimpleGrid>
      <Divider />
      {hasLines && (
        <Loaded query={invoice}>
          {(whole) => (
            <>
              <Attachments integrationId={integrationId} invoice={whole} />
              <Records items={whole.lines} columns={lineColumns(header.currencyCode)} keyOf={(_, index) => index} />
            </>
          )}
        </Loaded>
      )}
      <Totals totals={header.totals} currency={header.currencyCode} />
    </Panel>
  );
}

export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <Text size="xs" c="dimmed">
        {name}
      </Text>
      {typeof children === "string" ? <bdi>{children}</bdi> : children}
    </div>
  );
}

export function PartyView({
  party: { name, address, taxRegistrationId: trn },
}: {
  party: Partial<Header["buyer"]>;
}): ReactElement {
  return (
    <>
      <Text fw={600} size="sm">
        <bdi>{name}</bdi>
      </Text>
      <bdi>{[address?.addressLine1, address?.city, address?.countryCode].filter(Boolean).join(", ")}</bdi>
      {trn && <div>{`${t("TRN")} ${trn}`}</div>}
    </>
  );
}

export function Totals({ totals = {}, currency }: { totals?: Header["totals"]; currency?: string }): ReactElement {
  const { taxInclusiveAmount: total, amountDueForPayment: due = total } = totals;
  const rows = [
    [t("Discounts"), totals.allowanceTotalAmount, "optional"],
    [t("Charges"), totals.chargeTotalAmount, "optional"],
    [fields.taxExclusiveAmount, totals.taxExclusiveAmount],
    [fields.taxTotalAmount, totals.taxTotalAmount],
    [fields.taxInclusiveAmount, total],
    [fields.amountDueForPayment, due === total ? undefined : due, "optional"],
  ].filter(([, amount, optional]) => amount || !optional);
  return (
    <Stack gap={4} ms="auto" w={{ base: "100%", xs: 320 }} px={{ sm: "xs" }} aria-live="polite">
      {rows.map(([name, amount]) => (
        <Group key={name} justify="space-between" fw={name === fields.taxInclusiveAmount ? 600 : undefined}>
          {name}
          <span>
            <Money amount={amount} currency={currency} />
          </span>
        </Group>
      ))}
    </Stack>
  );
}
