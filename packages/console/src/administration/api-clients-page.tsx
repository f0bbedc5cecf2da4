import type { ApiClient, ApiClientWithSecret } from "@falaj/contracts/api-clients";
import type { MachineScope } from "@falaj/contracts/principals";
import { Checkbox } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { Action, ConfirmedAction, inRow } from "../parts/action.tsx";
import { type Entered, Field, FormDialog } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, Records } from "../parts/records.tsx";
import { Loaded, Status } from "../parts/states.tsx";
import { useCanWrite, useTokenMinutes } from "../session/gate.tsx";
import type { Words } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { SecretNotice, type Secrets } from "./secret-notice.tsx";

const clientIdWord = t("Client ID");
const scopeNames: Words<MachineScope> = {
  "svc:ingest": t("Send and read documents"),
  "svc:audit-read": t("Read the audit chain"),
};
const scopes = Object.keys(scopeNames) as MachineScope[];
const states: Record<ApiClient["state"], ReactElement> = {
  ACTIVE: <Status tone="good">{t("Active")}</Status>,
  PENDING: <Status tone="waiting">{t("Unfinished")}</Status>,
  REVOKED: <Status tone="plain">{t("Revoked")}</Status>,
};

export function ApiClientsPage(): ReactElement {
  const canWrite = useCanWrite();
  const [secrets, setSecrets] = useState<Secrets>();
  const reveal = ({ clientId, clientSecret }: ApiClientWithSecret): void =>
    setSecrets({ [clientIdWord]: clientId, [t("Client secret")]: clientSecret });
  const create = (entered: Entered): Promise<void> => {
    const body = { name: entered.name ?? "", scopes: scopes.filter((scope) => entered[scope]) };
    return request("POST /api-clients", { body }).then(reveal);
  };
  const columns: Column<ApiClient>[] = [
    { title: fields.name, cell: ({ name }) => name },
    { title: clientIdWord, cell: ({ clientId }) => clientId },
    { title: t("May"), cell: (client) => client.scopes.map((scope) => scopeNames[scope]).join(" · ") },
    { title: t("Status"), cell: ({ state }) => states[state] },
    { writes: true, cell: (client) => client.state !== "REVOKED" && <Changes client={client} reveal={reveal} /> },
  ];
  return (
    <Page
      title={t("API clients")}
      about={t("The programs, such as your ERP, that may use Falaj.")}
      actions={
        canWrite && (
          <FormDialog label={t("Add a client")} save={create}>
            <Field name="name" label={fields.name} required data-autofocus />
            {scopes.map((scope) => (
              <Checkbox key={scope} name={scope} label={scopeNames[scope]} defaultChecked={scope === "svc:ingest"} />
            ))}
          </FormDialog>
        )
      }
    >
      <Panel>
        <Loaded query={useAnswer("GET /api-clients")}>
          {({ items }) => (
            <Records
              items={items}
              columns={columns}
              keyOf={({ clientId }) => clientId}
              empty={t("No program is connected yet.")}
            />
          )}
        </Loaded>
      </Panel>
      <SecretNotice secrets={secrets} onClose={() => setSecrets(undefined)} />
    </Page>
  );
}

interface ChangesProps {
  readonly client: ApiClient;
  readonly reveal: (client: ApiClientWithSecret) => void;
}

function Changes({ client: { clientId, name, state }, reveal }: ChangesProps): ReactElement {
  const params = { clientId };
  const lingers = t(
    "If it is connected now, it can go on working for up to {minutes, plural, one {# minute} other {# minutes}}.",
    { minutes: useTokenMinutes() },
  );
  return (
    <>
      {state === "PENDING" ? (
        <Action {...inRow} run={() => request("POST /api-clients/{clientId}/resume", { params }).then(reveal)}>
          {t("Finish")}
        </Action>
      ) : (
        <ConfirmedAction
          color="falaj"
          question={`${t("The present secret of {name} stops working at once.", { name })} ${lingers}`}
          run={() => request("POST /api-clients/{clientId}/rotate", { params }).then(reveal)}
        >
          {t("New secret")}
        </ConfirmedAction>
      )}
      <ConfirmedAction
        question={`${t("Revoke {name} for good?", { name })} ${lingers}`}
        run={() => request("DELETE /api-clients/{clientId}", { params })}
      >
        {t("Revoke")}
      </ConfirmedAction>
    </>
  );
}
