import type { Participant } from "@falaj/contracts/gateway";
import { Loader } from "@mantine/core";
import type { ReactElement } from "react";
import { useAnswer, useAnswerIfAny } from "../../api/queries.ts";
import { request } from "../../api/request.ts";
import { ConfirmedAction, inRow } from "../../parts/action.tsx";
import { type Entered, Field, FormDialog } from "../../parts/form.tsx";
import { Panel } from "../../parts/page.tsx";
import { type Column, Records } from "../../parts/records.tsx";
import { StandInMark } from "../../parts/stand-in-mark.tsx";
import { Loaded, Status } from "../../parts/states.tsx";
import { useCanWrite } from "../../session/gate.tsx";
import { t } from "../../words/language.ts";
import { live } from "../parts.tsx";
import { ParticipantFields, participantIn } from "./participant-fields.tsx";

interface Named {
  readonly participantId: string;
}

export function MigrationKeyField(): ReactElement {
  const description = t("Only for a business that comes from another provider, which gives it the key.");
  return <Field name="migrationKey" label={t("Migration key")} description={description} />;
}

export function RegisterDialog({ participantId }: Named): ReactElement {
  const register = ({ migrationKey }: Entered): Promise<unknown> =>
    request("POST /ops/peppol/participants/{participantId}/register", {
      params: { participantId },
      body: { migrationKey },
    });
  const label = t("Register with the SML");
  return (
    <FormDialog label={label} submit={label} title={participantId} button={inRow} save={register}>
      <MigrationKeyField />
    </FormDialog>
  );
}

function Publication({ participantId }: Named): ReactElement {
  const params = { participantId };
  const { data, isPending } = useAnswer("GET /ops/participants/{participantId}/publication", { params }, live);
  if (isPending) return <Loader size="xs" role="status" aria-busy aria-label={t("Loading")} />;
  if (typeof data?.published !== "boolean") return <Status tone="plain">{t("The look-up gave no answer")}</Status>;
  return (
    <Status tone={data.published ? "good" : "waiting"}>
      {data.published ? t("Published") : t("Not published")}
      <StandInMark network={data.network} />
    </Status>
  );
}

function Changes({ participantId, tenantId: id }: Participant): ReactElement {
  const hasOwnAccessPoint = useAnswerIfAny("GET /ops/peppol").data;
  return (
    <>
      {hasOwnAccessPoint && <RegisterDialog participantId={participantId} />}
      <ConfirmedAction
        question={t("Release {participantId}? The tenant can no longer issue or receive under it.", { participantId })}
        run={() => request("DELETE /ops/tenants/{id}/participants/{participantId}", { params: { id, participantId } })}
      >
        {t("Release|participant")}
      </ConfirmedAction>
    </>
  );
}

const columns: Column<Participant>[] = [
  { title: t("Participant"), cell: ({ participantId }) => participantId },
  { title: t("TRN"), cell: ({ trn }) => trn },
  { title: t("On the network"), cell: ({ participantId }) => <Publication participantId={participantId} /> },
  { writes: true, cell: (participant) => <Changes {...participant} /> },
];

export function Participants({ id }: { id: string }): ReactElement {
  const canWrite = useCanWrite();
  const add = (entered: Entered): Promise<unknown> =>
    request("POST /ops/tenants/{id}/participants", { params: { id }, body: participantIn(entered) });
  return (
    <Panel
      title={t("Participants")}
      about={t("Nobody can send to a participant until an SMP has published it.")}
      actions={
        canWrite && (
          <FormDialog label={t("Add a participant")} button={{ variant: "default" }} save={add}>
            <ParticipantFields />
          </FormDialog>
        )
      }
    >
      <Loaded query={useAnswer("GET /ops/tenants/{id}/participants", { params: { id } })}>
        {({ items }) => (
          <Records
            items={items}
            columns={columns}
            keyOf={({ participantId }) => participantId}
            empty={t("Without a participant, the tenant can neither issue nor receive.")}
          />
        )}
      </Loaded>
    </Panel>
  );
}
