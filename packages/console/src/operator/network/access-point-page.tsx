import type { ProviderStatus, SmlRegistration } from "@falaj/contracts/access-point";
import type { ReactElement } from "react";
import { useAnswerIfAny } from "../../api/queries.ts";
import { Page, Panel } from "../../parts/page.tsx";
import { type Column, Records } from "../../parts/records.tsx";
import { Empty, Loaded, Status } from "../../parts/states.tsx";
import { countText } from "../../words/formats.ts";
import { t } from "../../words/language.ts";
import { Diagnosis, Id, live, When } from "../parts.tsx";
import { RegisterDialog } from "../tenants/participants.tsx";
import { MonthlyReports } from "./monthly-reports.tsx";

type Certificate = ProviderStatus["certificates"][number];

const WARNING_DAYS = 30;

function daysLeft({ expiresAt }: Certificate): number {
  return Math.floor((Date.parse(expiresAt) - Date.now()) / 86_400_000);
}

export function needsRenewal(certificate: Certificate): boolean {
  return certificate.inUse && daysLeft(certificate) < WARNING_DAYS;
}

function Validity(certificate: Certificate): ReactElement {
  const days = daysLeft(certificate);
  if (days < 0) return <Status tone="bad">{t("Expired")}</Status>;
  if (!certificate.inUse) return <Status tone="plain">{t("Not in use")}</Status>;
  if (!needsRenewal(certificate)) return <Status tone="good">{t("In use")}</Status>;
  return <Status tone="bad">{t("Days left: {days, number}", { days })}</Status>;
}

const certificateColumns: Column<Certificate>[] = [
  { title: t("Used by"), cell: ({ use }) => (use === "as4" ? t("Access point") : "SMP") },
  { title: t("Subject"), cell: ({ subject }) => subject },
  { title: t("Expires"), cell: ({ expiresAt }) => <When>{expiresAt}</When> },
  { title: t("Status"), cell: (certificate) => <Validity {...certificate} /> },
];

const waitingColumns: Column<ProviderStatus["waiting"][number]>[] = [
  { title: t("Receiver"), cell: ({ receiver }) => <Id>{receiver}</Id> },
  { title: t("Waiting since"), cell: ({ since }) => <When>{since}</When> },
  { title: t("Problem"), cell: ({ problem }) => <Diagnosis>{problem}</Diagnosis> },
  { title: t("Envelopes"), isNumber: true, cell: ({ count }) => countText(count) },
];

const registrationStates: Record<SmlRegistration["state"], ReactElement> = {
  pending: <Status tone="waiting">{t("In progress")}</Status>,
  registered: <Status tone="good">{t("Registered")}</Status>,
  refused: <Status tone="bad">{t("Refused")}</Status>,
  "moving-out": <Status tone="plain">{t("Moving to another provider")}</Status>,
};

const registrationColumns: Column<SmlRegistration>[] = [
  { title: t("Participant"), cell: ({ participantId }) => <Id>{participantId}</Id> },
  { title: t("Status"), cell: ({ state }) => registrationStates[state] },
  { title: t("Problem"), cell: ({ problem }) => <Diagnosis>{problem}</Diagnosis> },
  {
    writes: true,
    cell: ({ participantId, state }) => state !== "moving-out" && <RegisterDialog participantId={participantId} />,
  },
];

export function AccessPointPage(): ReactElement {
  const status = useAnswerIfAny("GET /ops/peppol", live);
  return (
    <Page title={t("Access point")} about={status.data && t("Seat {seatId}", { seatId: status.data.seatId })}>
      <Loaded query={status}>
        {(found) =>
          found ? (
            <OwnAccessPoint {...found} />
          ) : (
            <Panel>
              <Empty>
                {t("Falaj is not its own access point here, so it has no certificates and sends no monthly reports.")}
              </Empty>
            </Panel>
          )
        }
      </Loaded>
    </Page>
  );
}

function OwnAccessPoint({ certificates, reports, waiting, registrations }: ProviderStatus): ReactElement {
  return (
    <>
      <Panel title={t("Certificates")}>
        <Records items={certificates} columns={certificateColumns} keyOf={(_, index) => index} />
      </Panel>
      <MonthlyReports reports={reports} />
      <Panel title={t("Envelopes without a receipt")}>
        <Records
          items={waiting}
          columns={waitingColumns}
          keyOf={({ receiver }) => receiver}
          empty={t("No envelope is waiting.")}
        />
      </Panel>
      <Panel title={t("Registrations with the SML")}>
        <Records
          items={registrations}
          columns={registrationColumns}
          keyOf={({ participantId }) => participantId}
          empty={t("No registration is waiting or refused.")}
        />
      </Panel>
    </>
  );
}
