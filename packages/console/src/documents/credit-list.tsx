import type { Credits, DocumentDetail } from "@falaj/contracts/ledger";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Status } from "../parts/states.tsx";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { DocumentLink } from "./document-list.tsx";
import { isCancelled } from "./steps.ts";

export function CreditList({ document }: { document: DocumentDetail }): ReactNode {
  const { credits, header } = document;
  if (!credits?.items.length) return null;
  const currency = header?.currencyCode;
  const columns: Column<Credits["items"][number]>[] = [
    {
      title: fields.id,
      cell: ({ integrationId, invoiceId }) => <DocumentLink id={integrationId} number={invoiceId} />,
    },
    {
      title: fields.taxInclusiveAmount,
      isNumber: true,
      cell: ({ amount }) => <Money amount={amount} currency={currency} />,
    },
  ];
  const status = credits.remaining.startsWith("-") ? (
    <Status tone="bad">{t("More is credited than was invoiced")}</Status>
  ) : (
    isCancelled(document) && <Status tone="plain">{t("Credited in full")}</Status>
  );
  return (
    <Panel title={t("Credit notes")} actions={status}>
      <Records items={credits.items} columns={columns} keyOf={({ integrationId }) => integrationId} />
      <Text size="sm" fw={600} ta="end" px="xs">
        {t("Remaining")} <Money amount={credits.remaining} currency={currency} />
      </Text>
    </Panel>
  );
}
