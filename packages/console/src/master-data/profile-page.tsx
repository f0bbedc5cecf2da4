import { Anchor, Checkbox } from "@mantine/core";
import type { ReactElement } from "react";
import { Link } from "react-router";
import { useProfile } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { Choice, Columns, type Entered, Field, Form } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { paymentMeans } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { PartyFields, partyEntered } from "./party-fields.tsx";

function save(entered: Entered): Promise<unknown> {
  const { paymentMeansTypeCode, payeeFinancialAccountId, checkReceiver } = entered;
  const own = { paymentMeansTypeCode, payeeFinancialAccountId, checkReceiver: Boolean(checkReceiver) };
  return request("PUT /profile", { body: { ...partyEntered(entered), ...own } });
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
            <Form save={save} done={t("Saved.")}>
              <Columns>
                <PartyFields party={profile} />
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
            </Form>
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
