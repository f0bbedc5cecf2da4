import type { Product, Profile } from "@falaj/contracts/master-data";
import type { Calculated } from "@falaj/invoice/calculator";
import { Button } from "@mantine/core";
import type { ReactElement } from "react";
import { useAnswer, useProfile } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { PartnerDialog, type SavedPartner } from "../master-data/partner-dialog.tsx";
import { ProfileNeeded } from "../master-data/profile-page.tsx";
import { ConfirmedAction, inRow } from "../parts/action.tsx";
import { Columns, Field } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { documentKinds, wordFor } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { caution } from "../words/findings.ts";
import { t } from "../words/language.ts";
import { blankSale, categoriesOf, invoiceDraft, isAbroad } from "./drafts.ts";
import { IssueForm } from "./issue-form.tsx";
import { LinesEditor } from "./lines-editor.tsx";
import { PartnerPicker } from "./partner-picker.tsx";
import { SaleExtras } from "./sale-extras.tsx";
import { useUnsentForm } from "./unsent.ts";

export function InvoicePage(): ReactElement {
  const [profile, partners, products] = [useProfile(), useAnswer("GET /partners"), useAnswer("GET /products")];
  return (
    <Page title={t("New invoice")}>
      <Loaded query={profile}>
        {(company) =>
          company ? (
            <Loaded query={partners}>
              {({ items }) => <InvoiceForm profile={company} partners={items} products={products.data?.items ?? []} />}
            </Loaded>
          ) : (
            <ProfileNeeded />
          )
        }
      </Loaded>
    </Page>
  );
}

interface Props {
  readonly profile: Profile;
  readonly partners: readonly SavedPartner[];
  readonly products: readonly Product[];
}

const exportAtStandardRate = caution("EXPORT_AT_STANDARD_RATE");

function InvoiceForm({ profile, partners, products }: Props): ReactElement {
  const form = useUnsentForm(blankSale);
  const { values, set, bound, uuid } = form;
  const { currencyCode, flags, rows } = values;
  const partner = partners.find(({ id }) => id === values.partnerId);
  const draft = invoiceDraft(values, profile, partner);
  const isExport = flags.includes("export");
  const chargesVatAbroad = categoriesOf(values).includes("S") && (isExport || (partner && isAbroad(partner)));
  const zeroRate = (): void =>
    set({
      flags: [...new Set([...flags, "export" as const])],
      rows: rows.map((row) =>
        row.line.itemTaxCategoryCode === "S" ? { ...row, line: { ...row.line, itemTaxCategoryCode: "Z" } } : row,
      ),
    });
  const calculate = async (): Promise<Calculated[]> => [
    (await request("POST /calculate/invoice", { body: { ...draft, uuid } })).invoice,
  ];

  return (
    <IssueForm calculate={calculate} unsent={form} cautions={chargesVatAbroad ? [exportAtStandardRate] : []}>
      <Panel
        title={wordFor(documentKinds, draft.documentKind)}
        actions={
          <>
            {partner && <PartnerDialog partner={partner} label={t("Edit the partner")} button={inRow} />}
            <PartnerDialog button={inRow} onSaved={({ id }) => set({ partnerId: id })} />
            <ConfirmedAction question={t("Clear all that you have typed?")} run={async () => form.clear()}>
              {t("Start again")}
            </ConfirmedAction>
          </>
        }
      >
        <PartnerPicker
          key={uuid}
          partners={partners}
          value={partner?.id ?? null}
          onChange={(partnerId) => set({ partnerId })}
          required
        />
        <Columns count={3}>
          <Field {...bound("issueDate")} type="date" label={fields.issueDate} required />
          <Field
            type="date"
            label={fields.paymentDueDate}
            required
            value={draft.paymentDueDate}
            onChange={({ target }) => set({ chosenDueDate: target.value })}
          />
          <Field {...bound("orderReference")} label={fields.orderReference} />
          <Field {...bound("note")} label={fields.note} />
          <Field
            label={fields.currencyCode}
            required
            maxLength={3}
            value={currencyCode}
            onChange={({ target }) => set({ currencyCode: target.value.toUpperCase(), exchangeRate: "" })}
          />
          {currencyCode !== "AED" && (
            <Field {...bound("exchangeRate")} label={fields.exchangeRate} inputMode="decimal" required />
          )}
        </Columns>
      </Panel>
      {chargesVatAbroad && (
        <Notice tone="waiting">
          {exportAtStandardRate.message}{" "}
          <Button size="compact-sm" onClick={zeroRate}>
            {t("Make it a zero-rated export")}
          </Button>
        </Notice>
      )}
      <LinesEditor rows={rows} onChange={(changed) => set({ rows: changed })} draft={draft} products={products} />
      <SaleExtras form={form} />
    </IssueForm>
  );
}
