import type { Profile } from "@falaj/contracts/master-data";
import { Anchor, Checkbox } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { Link } from "react-router";
import { useProfile } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { Choice, Columns, type Entered, Field } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { WritableForm } from "../session/writable-form.tsx";
import { paymentMeans } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { fromTrn, ownTinOf, PartyFields, partyEntered } from "./party-fields.tsx";

function profileOf(entered: Entered): Profile {
  const { paymentMeansTypeCode, payeeFinancialAccountId, checkReceiver } = entered;
  const own = { paymentMeansTypeCode, payeeFinancialAccountId, checkReceiver: Boolean(checkReceiver) };
  return { ...partyEntered(entered), ...own };
}

function CompanyFields({ profile }: { profile: Profile | null }): ReactElement {
  const [country, setCountry] = useState(profile?.address.countryCode ?? "AE");
  return (
    <PartyFields party={profile} country={country} onCountry={setCountry}>
      <Field name="trn" label={fields.taxRegistrationId} inputMode="numeric" defaultValue={profile?.trn} />
      <Field name="tin" isNumber label={fields.endpoint} placeholder={fromTrn} defaultValue={ownTinOf(profile)} />
    </PartyFields>
  );
}

export function ProfilePage(): ReactElement {
  return (
    <Page
      title={t("Company profile")}
      about={t("The seller on every invoice that you write here or upload as a spreadsheet.")}
    >
      <Panel>
        <Loaded query={useProfile()}>
          {(profile) => (
            <WritableForm
              check={async (entered) =>
                (await request("POST /validate/profile", { body: profileOf(entered) })).warnings
              }
              save={(entered) => request("PUT /profile", { body: profileOf(entered) })}
              done={t("Saved.")}
            >
              <Columns>
                <CompanyFields profile={profile} />
                <Choice
                  name="paymentMeansTypeCode"
                  label={fields.paymentMeansTypeCode}
                  words={paymentMeans}
                  defaultValue={profile?.paymentMeansTypeCode}
                />
                <Field
                  name="payeeFinancialAccountId"
                  label={fields.payeeFinancialAccountId}
                  defaultValue={profile?.payeeFinancialAccountId}
                />
              </Columns>
              <Checkbox
                name="checkReceiver"
                label={t("Refuse invoices to buyers who are not on the network")}
                defaultChecked={profile?.checkReceiver}
              />
            </WritableForm>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

export function ProfileNeeded(): ReactElement {
  return (
    <Notice tone="waiting">
      {t("Invoices need your company's details. ")}
      <Anchor component={Link} to="/profile" inherit underline="always">
        {t("Fill in the company profile")}
      </Anchor>
    </Notice>
  );
}
