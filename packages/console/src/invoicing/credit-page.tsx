import type { Calculated, DraftLine } from "@falaj/invoice/calculator";
import type { CreditRequest } from "@falaj/invoice/credits";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { CreditList } from "../documents/credit-list.tsx";
import { DocumentLink } from "../documents/document-list.tsx";
import { Totals } from "../documents/invoice-view.tsx";
import { Choice, Columns, choose, Field, given } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Money, Records } from "../parts/records.tsx";
import { Failure, Loaded } from "../parts/states.tsx";
import { today } from "../words/calendar.ts";
import { creditReasons } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { caution } from "../words/findings.ts";
import { figureOf } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { IssueForm } from "./issue-form.tsx";
import { useUnsentForm } from "./unsent.ts";

const CANCELLED = "DL8.61.1.A";

export function CreditPage(): ReactElement {
  const integrationId = useSearchParams()[0].get("id") ?? "";
  const document = useAnswer("GET /documents/{integrationId}", { params: { integrationId } }).data;
  const remainder = useAnswer("POST /calculate/credit-note", { body: { integrationId, reason: CANCELLED } });
  return (
    <Page
      title={t("Credit note")}
      about={
        <>
          {t("For the invoice ")}
          <DocumentLink id={integrationId} />
        </>
      }
    >
      {document && <CreditList document={document} />}
      <Loaded query={remainder}>
        {({ invoice }) => <CreditForm key={integrationId} integrationId={integrationId} remainder={invoice} />}
      </Loaded>
    </Page>
  );
}

interface Typed {
  readonly quantity?: string;
  readonly netAmount?: string;
}

interface OpenLine extends Typed {
  /** Its id, and its place among lines with that id. */
  readonly key: string;
  readonly line: DraftLine;
}

function CreditForm({ integrationId, remainder }: { integrationId: string; remainder: Calculated }): ReactElement {
  const form = useUnsentForm(() => ({
    ...{ creditNoteReasonCode: "", eventDate: today(), issueDate: remainder.issueDate ?? today(), note: "" },
    typed: {} as Record<string, Typed>,
  }));
  const { values, set, bound, uuid } = form;
  const seen = new Map<string | undefined, number>();
  const open = remainder.lines
    .filter(({ quantity, netAmount }) => /[1-9]/.test(`${quantity} ${netAmount}`))
    .map((line): OpenLine => {
      const key = `${line.id} ${seen.set(line.id, (seen.get(line.id) ?? 0) + 1).get(line.id)}`;
      return { key, line, quantity: line.quantity, ...values.typed[key] };
    });
  const lines = open.map(({ line, quantity, netAmount }) => ({
    id: line.id ?? "",
    quantity: figureOf(quantity) ?? "0",
    netAmount: figureOf(netAmount),
  }));
  const asked = { integrationId, lines: Object.keys(values.typed).length > 0 ? lines : undefined };
  const [settled] = useDebouncedValue(JSON.stringify(asked), 200);
  const live = useAnswer(
    "POST /calculate/credit-note",
    { body: { ...JSON.parse(settled), reason: CANCELLED } },
    { placeholderData: keepPreviousData },
  );
  const calculate = async (): Promise<Calculated[]> => {
    const reason = values.creditNoteReasonCode as CreditRequest["reason"];
    const { invoice } = await request("POST /calculate/credit-note", {
      body: { ...asked, reason, eventDate: values.eventDate },
    });
    return [{ ...invoice, uuid, issueDate: values.issueDate, note: given(values.note) }];
  };

  const input = (field: keyof Typed, title: string): Column<OpenLine> => ({
    title,
    cell: ({ key, line, ...typed }) => (
      <Field
        aria-label={`${title}: ${line.itemName}`}
        inputMode="decimal"
        maw={140}
        value={typed[field] ?? ""}
        onChange={({ target }) =>
          set({ typed: { ...values.typed, [key]: { ...values.typed[key], [field]: target.value } } })
        }
      />
    ),
  });
  const columns: Column<OpenLine>[] = [
    { title: fields.itemName, cell: ({ line }) => line.itemName },
    { title: t("Quantity left"), isNumber: true, cell: ({ line }) => line.quantity },
    {
      title: t("Amount left"),
      isNumber: true,
      cell: ({ line }) => <Money amount={line.netAmount} currency={remainder.currencyCode} bare />,
    },
    input("quantity", t("Quantity to credit")),
    input("netAmount", t("Or only this amount")),
  ];
  return (
    <IssueForm
      calculate={calculate}
      unsent={form}
      cautions={values.creditNoteReasonCode === "VD" ? [caution("VOLUME_DISCOUNT")] : []}
    >
      <Panel title={remainder.buyer?.name}>
        <Columns>
          <Choice
            {...bound("creditNoteReasonCode")}
            label={fields.creditNoteReasonCode}
            words={creditReasons}
            blank={choose}
            required
          />
          <Field
            {...bound("eventDate")}
            type="date"
            label={fields.eventDate}
            description={t("A credit note is due within 14 days of it.")}
            required
          />
          <Field {...bound("issueDate")} type="date" label={fields.issueDate} required />
          <Field {...bound("note")} label={fields.note} />
        </Columns>
      </Panel>
      <Panel
        title={t("Lines")}
        about={t(
          "Discounts and charges follow in proportion. To lower a price, give the amount before VAT. A quantity of 0 leaves a line out.",
        )}
      >
        <Records items={open} columns={columns} keyOf={({ key }) => key} />
        {live.error ? (
          <Failure error={live.error} />
        ) : (
          <Totals totals={live.data?.invoice.totals} currency={remainder.currencyCode} />
        )}
      </Panel>
    </IssueForm>
  );
}
