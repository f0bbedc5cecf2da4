import type { Product, Profile } from "@falaj/contracts/master-data";
import type { Draft } from "@falaj/invoice/calculator";
import { Checkbox, Select } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { useAnswer, useProfile } from "../api/queries.ts";
import { PartnerDialog, type SavedPartner } from "../master-data/partner-dialog.tsx";
import { ProfileNeeded } from "../master-data/profile-page.tsx";
import { inRow } from "../parts/action.tsx";
import { Columns, type Entered, Field } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded } from "../parts/states.tsx";
import { daysAfter, today } from "../words/calendar.ts";
import { documentKinds } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { blankLine, invoiceDraft, kindFor, rowOf } from "./drafts.ts";
import { IssueForm } from "./issue-form.tsx";
import { LinesEditor } from "./lines-editor.tsx";

export function InvoicePage(): ReactElement {
  const [profile, partners, products] = [useProfile(), useAnswer("GET /partners"), useAnswer("GET /products")];
  return (
    <Page title={t("New invoice", "فاتورة جديدة")}>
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
  const [partnerId, setPartnerId] = useState<string | null>(null);
  const [rows, setRows] = useState(() => [rowOf(blankLine)]);
  const [isExport, setExport] = useState(false);
  const [currencyCode, setCurrency] = useState("AED");
  const [issueDate, setIssueDate] = useState(today);
  const [chosenDueDate, setDueDate] = useState<string>();

  const partner = partners.find(({ id }) => id === partnerId);
  const terms = partner?.paymentTermsDays ?? profile.paymentTermsDays ?? 0;
  const paymentDueDate = chosenDueDate ?? (issueDate && daysAfter(issueDate, terms));
  const lines = rows.map(({ line }) => line);
  const draft = { ...invoiceDraft({ profile, partner, lines, isExport }), currencyCode, issueDate, paymentDueDate };
  const draftOf = ({ exchangeRate, orderReference, note }: Entered): Draft => ({
    ...draft,
    exchangeRate,
    orderReference,
    note,
  });

  return (
    <IssueForm series="INV" draftOf={draftOf}>
      <Panel
        title={documentKinds[kindFor(lines)]}
        actions={<PartnerDialog button={inRow} onSaved={({ id }) => setPartnerId(id)} />}
      >
        <Columns count={3}>
          <Select
            label={fields.buyer}
            required
            searchable
            limit={50}
            data={partners.map(({ id, name }) => ({ value: id, label: name }))}
            nothingFoundMessage={t("No such partner", "لا يوجد شريك بهذا الاسم")}
            value={partnerId}
            onChange={setPartnerId}
          />
          <Field
            type="date"
            label={fields.issueDate}
            required
            value={issueDate}
            onChange={({ target }) => setIssueDate(target.value)}
          />
          <Field
            type="date"
            label={fields.paymentDueDate}
            required
            value={paymentDueDate}
            onChange={({ target }) => setDueDate(target.value)}
          />
          <Field name="orderReference" label={fields.orderReference} />
          <Field name="note" label={fields.note} />
          <Field
            label={fields.currencyCode}
            required
            maxLength={3}
            value={currencyCode}
            onChange={({ target }) => setCurrency(target.value.toUpperCase())}
          />
          {currencyCode !== "AED" && (
            <Field name="exchangeRate" label={fields.exchangeRate} inputMode="decimal" required />
          )}
        </Columns>
        <Checkbox
          label={t("This is an export, delivered to the buyer's address", "هذه صادرات تُسلَّم إلى عنوان المشتري")}
          checked={isExport}
          onChange={({ target }) => setExport(target.checked)}
        />
      </Panel>
      <LinesEditor rows={rows} onChange={setRows} draft={draft} products={products} />
    </IssueForm>
  );
}
