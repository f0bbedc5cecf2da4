import type { Outage } from "@falaj/contracts/reporting";
import type { ReactElement, ReactNode } from "react";
import { useAnswer } from "../../api/queries.ts";
import { request } from "../../api/request.ts";
import { ConfirmedAction } from "../../parts/action.tsx";
import { type Entered, Field, FormDialog } from "../../parts/form.tsx";
import { Page, Panel } from "../../parts/page.tsx";
import type { Column } from "../../parts/records.tsx";
import { Loaded, Notice, Status } from "../../parts/states.tsx";
import { useCanWrite } from "../../session/gate.tsx";
import { countText } from "../../words/formats.ts";
import { t } from "../../words/language.ts";
import { Diagnosis, Id, Listed, live, When } from "../parts.tsx";

export const pausedText = t("Sending is paused. Falaj still takes invoices, and keeps them until you resume.");

export function SendingPage(): ReactElement {
  return (
    <Page title={t("Sending and outages")}>
      <Sending />
      <Outages />
    </Page>
  );
}

function Sending(): ReactElement {
  const canWrite = useCanWrite();
  const dispatch = useAnswer("GET /ops/dispatch", {}, live);
  return (
    <Panel
      title={t("Sending")}
      actions={canWrite && dispatch.data && <PauseSwitch key={String(dispatch.data.paused)} {...dispatch.data} />}
    >
      <Loaded query={dispatch}>
        {({ paused }) => (
          <Notice tone={paused ? "waiting" : "good"}>
            {paused ? pausedText : t("Invoices, tax reports and answers are being sent.")}
          </Notice>
        )}
      </Loaded>
      <HeldSeries />
    </Panel>
  );
}

function HeldSeries(): ReactNode {
  if (!useAnswer("GET /ops/number-series", {}, { staleTime: 60_000 }).data?.held) return null;
  return (
    <Notice tone="bad">
      {t(
        "Falaj was restored from a backup, and gives no invoice numbers until you confirm the last ones through the API.",
      )}{" "}
      <Id>POST /ops/number-series/confirm</Id>
    </Notice>
  );
}

function PauseSwitch({ paused }: { paused: boolean }): ReactElement {
  const button = { size: "sm", run: () => request("PUT /ops/dispatch", { body: { paused: !paused } }) };
  return paused ? (
    <ConfirmedAction {...button} variant="filled" color="falaj" question={t("Everything that waits will be sent.")}>
      {t("Resume sending")}
    </ConfirmedAction>
  ) : (
    <ConfirmedAction
      {...button}
      variant="outline"
      question={t("Nothing will be sent for any tenant until you resume.")}
    >
      {t("Pause sending")}
    </ConfirmedAction>
  );
}

const columns: Column<Outage>[] = [
  { title: t("Began"), cell: ({ startedAt }) => <When>{startedAt}</When> },
  {
    title: t("Ended"),
    cell: ({ endedAt }) => (endedAt ? <When>{endedAt}</When> : <Status tone="bad">{t("Ongoing")}</Status>),
  },
  { title: t("Reason"), cell: ({ reason, declaredBy }) => (declaredBy ? reason : <Diagnosis>{reason}</Diagnosis>) },
  { title: t("Declared by"), cell: ({ declaredBy }) => declaredBy ?? t("Found automatically") },
  { title: t("Tenants told"), isNumber: true, cell: ({ tenantsNotified }) => countText(tenantsNotified) },
];

function Outages(): ReactElement {
  const outages = useAnswer("GET /ops/outages", {}, live);
  return (
    <Panel
      title={t("Outages of the tax authority")}
      about={t("Tax reports wait, and are sent when it answers again. An outage that Falaj found ends by itself.")}
      actions={outages.data && <OutageSwitch open={outages.data.items.find(({ endedAt }) => !endedAt)} />}
    >
      <Listed query={outages} columns={columns} keyOf={({ id }) => id} empty={t("There has been no outage.")} />
    </Panel>
  );
}

/** One that Falaj found would begin again at once if it were ended, but it can be declared. */
function OutageSwitch({ open }: { open: Outage | undefined }): ReactNode {
  if (!useCanWrite()) return null;
  if (open?.declaredBy) {
    const question = t("End it once the tax authority works again.");
    const end = (): Promise<Outage> => request("DELETE /ops/outages/current");
    return (
      <ConfirmedAction variant="filled" color="falaj" size="sm" question={question} run={end}>
        {t("End the outage")}
      </ConfirmedAction>
    );
  }
  const declare = ({ reason = "" }: Entered): Promise<Outage> => request("POST /ops/outages", { body: { reason } });
  const label = t("Declare an outage");
  return (
    <FormDialog label={label} submit={label} button={{ variant: "default" }} save={declare}>
      <Field
        name="reason"
        label={t("Reason")}
        description={t("Each tenant with a tax report waiting is told this, once.")}
        maxLength={500}
        required
        data-autofocus
      />
    </FormDialog>
  );
}
