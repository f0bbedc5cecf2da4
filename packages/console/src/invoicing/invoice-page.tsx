import type { Product, Profile } from "@falaj/contracts/master-data";
import type { Draft } from "@falaj/invoice/calculator";
import { Checkbox, Select } from "@mantine/core";
import type { ReactElement } from "react";
import { useAnswer, useProfile } from "../api/queries.ts";
import { PartnerDialog, type SavedPartner } from "../master-data/partner-dialog.tsx";
import { ProfileNeeded } from "../master-data/profile-page.tsx";
import { inRow } from "../parts/action.tsx";
import { Columns, Field, given } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded } from "../parts/states.tsx";
import { daysAfter, today } from "../words/calendar.ts";
import { documentKinds } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { blankLine, invoiceDraft, kindFor, linesOf, rowOf } from "./drafts.ts";
import { IssueForm } from "./issue-form.tsx";
import { LinesEditor } from "./lines-editor.tsx";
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

function InvoiceForm({ profile, partners, products }: Props): ReactElement {
  const { values, set, bound } = useUnsentForm(() => ({
    partnerId: null as string | null,
    issueDate: today(),
    chosenDueDate: null as string | null,
    orderReference: "",
    note: "",
    currencyCode: "AED",
    exchangeRate: "",
    isExport: false,
    rows: [rowOf(blankLine)],
  }));
  const { partnerId, issueDate, currencyCode, isExport, rows } = values;
  const partner = partners.find(({ id }) => id === partnerId);
  const terms = partner?.paymentTermsDays ?? profile.paymentTermsDays ?? 0;
  const paymentDueDate = values.chosenDueDate ?? (issueDate && daysAfter(issueDate, terms));
  const lines = linesOf(rows);
  const isForeign = currencyCode !== "AED";
  const draft: Draft = {
    ...invoiceDraft({ profile, partner, lines, isExport }),
    ...{ currencyCode, issueDate, paymentDueDate },
    exchangeRate: isForeign ? given(values.exchangeRate) : undefined,
    orderReference: given(values.orderReference),
    note: given(values.note),
  };

  return (
    <IssueForm series="INV" draft={draft}>
      <Panel
        title={documentKinds[kindFor(lines)]}
        actions={<PartnerDialog button={inRow} onSaved={({ id }) => set({ partnerId: id })} />}
      >
        <Columns count={3}>
          <Select
            label={fields.buyer}
            required
            searchable
            limit={50}
            data={partners.map(({ id, name }) => ({ value: id, label: name }))}
            nothingFoundMessage={t("No such partner")}
            value={partnerId}
            onChange={(id) => set({ partnerId: id })}
          />
          <Field {...bound("issueDate")} type="date" label={fields.issueDate} required />
          <Field
            type="date"
            label={fields.paymentDueDate}
            required
            value={paymentDueDate}
            onChange={({ target }) => set({ chosenDueDate: target.value })}
          />
          <Field {...bound("orderReference")} label={fields.orderReference} />
          <Field {...bound("note")} label={fields.note} />
          <Field
            label={fields.currencyCode}
            required
            maxLength={3}
            value={currencyCode}
            onChange={({ target }) => set({ currencyCode: target.value.toUpperCase() })}
          />
          {isForeign && <Field {...bound("exchangeRate")} label={fields.exchangeRate} inputMode="decimal" required />}
        </Columns>
        <Checkbox
          label={t("This is an export, delivered to the buyer's address")}
          checked={isExport}
          onChange={({ target }) => set({ isExport: target.checked })}
        />
      </Panel>
      <LinesEditor
        rows={rows}
        onChange={(changed) => set({ rows: changed })}
        draft={draft}
        products={products}
        takesDiscounts
      />
    </IssueForm>
  );
}
