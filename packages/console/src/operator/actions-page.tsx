import type { ReactElement } from "react";
import { useSearchParams } from "react-router";
import { useAnswer } from "../api/queries.ts";
import type { Answer } from "../api/routes.ts";
import { Page, Panel } from "../parts/page.tsx";
import { type Column, OlderPages, Records } from "../parts/records.tsx";
import { Loaded, Status } from "../parts/states.tsx";
import { type Words, wordFor } from "../words/codes.ts";
import { t } from "../words/language.ts";
import { Diagnosis, When } from "./parts.tsx";

type Change = Answer<"GET /ops/actions">["items"][number];

/** What can be done here. What only the API does is shown by its operation's id. */
const actions: Words = {
  createTenant: t("Onboard a tenant"),
  updateTenant: t("Suspend or resume a tenant"),
  registerParticipant: t("Add a participant"),
  releaseParticipant: t("Release a participant"),
  registerWithSml: t("Register with the SML"),
  addTenantAdmin: t("Add an administrator"),
  resetTenantPassword: t("New password"),
  retryLegs: t("Retry what failed"),
  retryIngestJob: t("Retry queued submissions"),
  retryIngestJobs: t("Retry queued submissions"),
  replayDeadLetter: t("Retry dead letters"),
  replayDeadLetters: t("Retry dead letters"),
  setDispatch: t("Pause or resume sending"),
  declareOutage: t("Declare an outage"),
  endOutage: t("End the outage"),
  sendPeppolReports: t("Send the monthly reports"),
};

function detailsOf({ params, body }: Change): string {
  return Object.entries({ ...(params as object), ...(body as object) })
    .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(", ");
}

function resultOf({ status }: Change): ReactElement {
  if (status === null) return <Status tone="waiting">{t("Result unknown")}</Status>;
  return status < 400 ? <Status tone="good">{t("Done")}</Status> : <Status tone="bad">{t("Refused")}</Status>;
}

const columns: Column<Change>[] = [
  { title: t("When"), cell: ({ occurredAt }) => <When>{occurredAt}</When> },
  { title: t("Who"), cell: ({ actor }) => actor },
  { title: t("What"), cell: ({ action }) => wordFor(actions, action) },
  { title: t("Technical record"), cell: (change) => <Diagnosis>{detailsOf(change)}</Diagnosis> },
  { title: t("Result"), cell: resultOf },
];

export function ActionsPage(): ReactElement {
  const [address, setAddress] = useSearchParams();
  const after = address.get("after") ?? undefined;
  return (
    <Page
      title={t("Operators' changes")}
      about={t("Every change that an operator has asked for, here or through the API.")}
    >
      <Panel>
        <Loaded query={useAnswer("GET /ops/actions", { query: { after } })}>
          {({ items, nextAfter }) => (
            <>
              <Records items={items} columns={columns} keyOf={({ id }) => id} empty={t("Nothing yet.")} />
              <OlderPages
                isAtNewest={!after}
                older={nextAfter}
                onChange={(next) => setAddress(next ? { after: next } : {})}
              />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
