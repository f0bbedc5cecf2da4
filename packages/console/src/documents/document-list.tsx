import type { Direction, LegState } from "@falaj/contracts";
import type { SearchItem } from "@falaj/contracts/reporting";
import { Anchor, Text } from "@mantine/core";
import type { ReactElement } from "react";
import { Link } from "react-router";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Status } from "../parts/states.tsx";
import { attentionReasons, directions, documentKinds, outcomes, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { dayText } from "../words/formats.ts";
import { t } from "../words/language.ts";

/** A number may hold slashes and dots, so it goes in the query and not in the path. */
export function documentAddress(id: string, page: "view" | "credit" | "reissue" = "view"): string {
  return `/documents/${page}?${new URLSearchParams({ id })}`;
}

/** A received document's own id means nothing to a reader. */
export const unnumbered = t("Without a number");

export function DocumentLink({ id, number }: { id: string; number?: string | null }): ReactElement {
  return (
    <Anchor component={Link} to={documentAddress(id)} size="sm" fw={600}>
      <bdi>{number ?? (/^in-[0-9a-f]{32}$/.test(id) ? unnumbered : id)}</bdi>
    </Anchor>
  );
}

export function DocumentStatus({ states, isRejected }: { states: LegState[]; isRejected: boolean }): ReactElement {
  if (isRejected) return <Status tone="bad">{attentionReasons.rejected}</Status>;
  if (states.includes("TRANSMISSION_FAILED")) return <Status tone="bad">{t("Not delivered")}</Status>;
  if (states.includes("REPORTING_FAILED")) return <Status tone="bad">{t("Not reported")}</Status>;
  if (states.includes("PENDING")) return <Status tone="waiting">{outcomes.partial}</Status>;
  return <Status tone="good">{outcomes.compliant}</Status>;
}

function counterpartOf({ direction, routeClass, buyerName, sellerName }: SearchItem): string | null {
  return (direction === "outbound") === (routeClass === "self-billed") ? sellerName : buyerName;
}

/** Who wrote a self-billed document is the other way round from who sold. */
export function originText(direction: Direction, isSelfBilled: boolean): string {
  if (!isSelfBilled) return directions[direction];
  return direction === "outbound" ? t("Self-billed purchase") : t("Self-billed sale");
}

export const documentColumns: Column<SearchItem>[] = [
  { title: fields.id, cell: (item) => <DocumentLink id={item.integrationId} number={item.invoiceId} /> },
  { title: t("Partner|column"), cell: counterpartOf },
  {
    title: fields.documentKind,
    cell: ({ docType, direction, routeClass }) => (
      <>
        {wordFor(documentKinds, docType)}
        <Text span size="xs" c="dimmed">{` · ${originText(direction, routeClass === "self-billed")}`}</Text>
      </>
    ),
  },
  { title: fields.issueDate, cell: ({ issueDate }) => dayText(issueDate) },
  {
    title: fields.taxInclusiveAmount,
    isNumber: true,
    cell: (item) => <Money amount={item.taxInclusiveAmount} currency={item.currency} />,
  },
  {
    title: t("Status"),
    cell: (item) => <DocumentStatus states={item.legStates} isRejected={item.rejected} />,
  },
];

export function DocumentList({ items, empty }: { items: readonly SearchItem[]; empty: string }): ReactElement {
  return <Records items={items} columns={documentColumns} keyOf={(item) => item.integrationId} empty={empty} />;
}
