import type { CallbackConfiguration, Delivery } from "@falaj/contracts/callbacks";
import { Checkbox } from "@mantine/core";
import { Fragment, type ReactElement, useState } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { DocumentLink } from "../documents/document-list.tsx";
import { Action, inRow } from "../parts/action.tsx";
import { type Entered, Field, Form } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded, Notice, Status } from "../parts/states.tsx";
import { type Words, wordFor } from "../words/codes.ts";
import { momentText } from "../words/formats.ts";
import { t } from "../words/language.ts";
import { SecretNotice, type Secrets } from "./secret-notice.tsx";

const events: Words<Delivery["type"]> = {
  "inbound-document": t("Document received"),
  "inbound-rejected": t("Document rejected"),
  "outbound-delivered": t("Document delivered"),
  "outbound-failed": t("Document not delivered"),
  "reporting-reported": t("Report accepted"),
  "reporting-failed": t("Report failed"),
  "fta-outage": t("Tax authority outage"),
  ping: t("Test"),
};

const states: Record<Delivery["state"], ReactElement> = {
  DELIVERED: <Status tone="good">{t("Delivered")}</Status>,
  PENDING: <Status tone="waiting">{t("Trying")}</Status>,
  DEAD: <Status tone="bad">{t("Gave up")}</Status>,
  CANCELLED: <Status tone="plain">{t("Cancelled")}</Status>,
};

const columns: Column<Delivery>[] = [
  { title: t("When"), cell: ({ occurredAt }) => momentText(occurredAt) },
  { title: t("Event"), cell: ({ type }) => wordFor(events, type) },
  { title: t("Document"), cell: ({ integrationId: id }) => id && <DocumentLink id={id} /> },
  { title: t("Status"), cell: ({ state }) => states[state] },
  { title: t("Attempts"), isNumber: true, cell: ({ attempts }) => attempts },
  { title: t("Last answer"), cell: ({ lastStatus, lastError }) => lastStatus ?? lastError },
  {
    cell: ({ id, state }) =>
      state === "DEAD" && (
        <Action {...inRow} run={() => request("POST /callbacks/deliveries/{id}/retry", { params: { id } })}>
          {t("Try again")}
        </Action>
      ),
  },
];

export function CallbacksPage(): ReactElement {
  const configuration = useAnswer("GET /callbacks");
  const deliveries = useAnswer("GET /callbacks/deliveries", {}, { refetchInterval: 5000 });
  return (
    <Page
      title={t("Callbacks")}
      about={t("Falaj can tell your own system whenever a document arrives, is delivered or is reported.")}
    >
      <Loaded query={configuration}>{(saved) => <Target saved={saved} />}</Loaded>
      <Panel
        title={t("Latest deliveries")}
        actions={
          configuration.data?.url && <Action run={() => request("POST /callbacks/test")}>{t("Send a test")}</Action>
        }
      >
        <Loaded query={deliveries}>
          {({ items }) => (
            <Records items={items} columns={columns} keyOf={({ id }) => id} empty={t("Nothing has been sent yet.")} />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}

function Target({ saved }: { saved: CallbackConfiguration }): ReactElement {
  const [secrets, setSecrets] = useState<Secrets>();
  const expectedVersion = saved.version;
  const save = async ({ url = "", enabled, rotateSecret }: Entered): Promise<void> => {
    const body = { url, expectedVersion, enabled: Boolean(enabled), rotateSecret: Boolean(rotateSecret) };
    const { secret } = await request("PUT /callbacks", { body });
    if (secret) setSecrets({ [t("Signing secret")]: secret });
  };
  if (!saved.available) {
    return <Notice tone="plain">{t("This installation sends no callbacks.")}</Notice>;
  }
  return (
    <Panel>
      <Form save={save} done={t("Saved.")}>
        {/* Each version fills the fields afresh, so another admin's change is never overwritten unseen. */}
        <Fragment key={expectedVersion}>
          <Field
            name="url"
            type="url"
            required
            label={t("Your system's address")}
            description={t("Saving cancels the deliveries that are still being tried.")}
            placeholder="https://erp.example.com/callbacks"
            defaultValue={saved.url ?? ""}
          />
          <Checkbox name="enabled" label={t("Send callbacks")} defaultChecked={saved.enabled || !saved.url} />
          {saved.url && <Checkbox name="rotateSecret" label={t("Replace the signing secret")} />}
        </Fragment>
      </Form>
      <SecretNotice secrets={secrets} onClose={() => setSecrets(undefined)} />
    </Panel>
  );
}
