import type { Invoice } from "@falaj/invoice";
import type { Draft } from "@falaj/invoice/calculator";
import { nearestBuiltIn } from "@falaj/invoice/rule-packs";
import { Checkbox } from "@mantine/core";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { Choice, Columns, choose, Field, given } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { today } from "../words/calendar.ts";
import { creditReasons } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { creditDraft, withoutBlanks } from "./credit-draft.ts";
import { rowOf } from "./drafts.ts";
import { IssueForm } from "./issue-form.tsx";
import { LinesEditor } from "./lines-editor.tsx";
import { useUnsentForm } from "./unsent.ts";

export function CreditPage(): ReactElement {
  const params = { integrationId: useSearchParams()[0].get("id") ?? "" };
  const invoice = useAnswer("GET /documents/{integrationId}/invoice", { params });
  const [earlier] = useAnswer("GET /documents/{integrationId}", { params }).data?.invalidatedBy ?? [];
  return (
    <Page
      title={t("Credit note")}
      about={
        <>
          {t("For the invoice ")}
          <DocumentLink id={params.integrationId} />
          {t(". To credit only a part, change or remove lines.")}
        </>
      }
    >
      {earlier && (
        <Notice tone="waiting">
          {t("It is already credited in full by ")}
          <DocumentLink id={earlier.integrationId} />
        </Notice>
      )}
      <Loaded query={invoice}>{(found) => <CreditForm key={found.id} invoice={withoutBlanks(found)} />}</Loaded>
    </Page>
  );
}

function CreditForm({ invoice }: { invoice: Invoice }): ReactElement {
  const rulePackId = nearestBuiltIn(useAnswer("GET /info", {}).data?.rulePackId);
  const { values, set, bound } = useUnsentForm(() => ({
    creditNoteReasonCode: "",
    eventDate: today(),
    issueDate: today(),
    note: "",
    withAdjustments: true,
    rows: invoice.lines.map(rowOf),
  }));
  const { creditNoteReasonCode, eventDate, issueDate, withAdjustments, rows } = values;
  const draft: Draft = {
    ...creditDraft(invoice, rows, withAdjustments, rulePackId),
    ...{ creditNoteReasonCode, issueDate },
    note: given(values.note),
    adjustment: { eventDate },
    // The rules forbid a volume discount to name an invoice.
    precedingInvoices: creditNoteReasonCode === "VD" ? undefined : [{ id: invoice.id, issueDate: invoice.issueDate }],
  };
  return (
    <IssueForm series="CN" draft={draft}>
      <Panel title={invoice.buyer.name}>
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
        {Boolean(invoice.allowances?.length || invoice.charges?.length) && (
          <Checkbox
            label={t("Include the discounts and charges on the whole invoice")}
            checked={withAdjustments}
            onChange={({ target }) => set({ withAdjustments: target.checked })}
          />
        )}
      </Panel>
      <LinesEditor rows={rows} onChange={(changed) => set({ rows: changed })} draft={draft} products={[]} />
    </IssueForm>
  );
}
