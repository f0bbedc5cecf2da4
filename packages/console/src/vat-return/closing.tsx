import type { Closing, VatReturn } from "@falaj/contracts/reporting";
import { Anchor, Text } from "@mantine/core";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router";
import { request } from "../api/request.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { FormDialog } from "../parts/form.tsx";
import { Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Notice } from "../parts/states.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { today } from "../words/calendar.ts";
import { fields } from "../words/fields.ts";
import { amountText, dayText, momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { figureNames } from "./boxes.tsx";

type Change = Omit<Closing["changes"][number], "differences"> & Closing["changes"][number]["differences"][number];

const columns: Column<Change>[] = [
  { title: fields.id, cell: ({ integrationId, invoiceId }) => <DocumentLink id={integrationId} number={invoiceId} /> },
  { title: t("Box|VAT return"), cell: ({ box }) => box },
  { title: figureNames.amount, isNumber: true, cell: ({ amount }) => <Money amount={amount} /> },
  { title: figureNames.vat, isNumber: true, cell: ({ vat }) => <Money amount={vat} /> },
];

export function ClosingPanel({ draft: { from, to, closing, boxes } }: { draft: VatReturn }): ReactElement {
  const label = closing ? t("Close it again") : t("Close the period");
  const action = useCanWrite() && (closing?.hasChanged ?? true) && (
    <FormDialog label={label} submit={label} save={() => request("POST /reports/vat201/close", { body: { from, to } })}>
      <Text size="sm">
        {t(
          "The figures, as they are now, go into the audit chain. Later changes are measured against them. Nothing is locked or filed.",
        )}
      </Text>
      {to >= today() && <Notice tone="waiting">{t("This period has not ended yet.")}</Notice>}
    </FormDialog>
  );
  const about = closing
    ? t("Closed by {actor}, {at}.", { actor: closing.actor, at: momentText(closing.closedAt) })
    : t("Close it when you have filed, to see whatever changes it afterwards.");
  const changes =
    closing?.changes.flatMap(({ differences, ...document }) => differences.map((each) => ({ ...document, ...each }))) ??
    [];
  return (
    <Panel title={t("Closing")} about={about} actions={action}>
      {closing?.hasChanged && (
        <Notice tone="waiting">
          {t("Documents or additions have changed it since. Box 14 was {before}, and is now {now}.", {
            before: amountText(closing.boxes[14].vat),
            now: amountText(boxes[14].vat),
          })}
        </Notice>
      )}
      {changes.length > 0 && <Records items={changes} columns={columns} keyOf={(_, index) => index} />}
    </Panel>
  );
}

export function ChangedPeriods({ draft: { changedPeriods, closing } }: { draft: VatReturn }): ReactNode {
  return (
    <>
      {closing?.hasChanged && (
        <Notice tone="waiting">{t("This period has changed since it was closed. See below.")}</Notice>
      )}
      {changedPeriods.map(({ from, to }) => (
        <Notice key={from + to} tone="waiting">
          <Anchor
            component={Link}
            to={`?${new URLSearchParams({ from, to })}`}
            size="sm"
            c="inherit"
            underline="always"
          >
            {t("The period from {from} to {to} has changed since it was closed.", {
              from: dayText(from),
              to: dayText(to),
            })}
          </Anchor>
        </Notice>
      ))}
    </>
  );
}
