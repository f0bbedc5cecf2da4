import { Button } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router";
import { SecretNotice } from "../../administration/secret-notice.tsx";
import { useAnswerIfAny } from "../../api/queries.ts";
import { request } from "../../api/request.ts";
import { Dialog, type Entered, Field, Form } from "../../parts/form.tsx";
import { Notice } from "../../parts/states.tsx";
import { t } from "../../words/language.ts";
import { useTenants } from "./names.tsx";
import { CheckedField, ParticipantFields, participantIn } from "./participant-fields.tsx";
import { MigrationKeyField } from "./participants.tsx";
import { AdminField, type Login, secretsOf } from "./users.tsx";

interface Onboarded {
  readonly id: string;
  readonly admin: Login;
}

export function Onboarding(): ReactElement {
  const [isOpen, { open, close }] = useDisclosure();
  const [onboarded, setOnboarded] = useState<Onboarded>();
  const navigate = useNavigate();
  const title = t("Onboard a tenant");
  const finish = (result: Onboarded): void => {
    close();
    setOnboarded(result);
  };
  return (
    <>
      <Button onClick={open}>{title}</Button>
      <Dialog opened={isOpen} onClose={close} title={title}>
        <OnboardingForm onDone={finish} onCancel={close} />
      </Dialog>
      <SecretNotice secrets={secretsOf(onboarded?.admin)} onClose={() => navigate(`/tenants/${onboarded?.id}`)} />
    </>
  );
}

function OnboardingForm({ onDone, onCancel }: { onDone(result: Onboarded): void; onCancel(): void }): ReactElement {
  const [typedId, setTypedId] = useState("");
  const [saved, setSaved] = useState<{ tenant?: true; participant?: true; key?: true }>({});
  const [hasStopped, setHasStopped] = useState(false);
  const isTaken = useTenants().data?.items.some(({ id }) => id === typedId) && !saved.tenant;
  const hasOwnAccessPoint = useAnswerIfAny("GET /ops/peppol").data;

  /** Goes on from the step that failed. The admin comes last, so that no later failure loses the password. */
  const onboard = async ({ id = "", name = "", username = "", migrationKey, ...entered }: Entered): Promise<void> => {
    const params = { id };
    const participant = participantIn(entered);
    const step = async (done: keyof typeof saved, take: () => Promise<unknown>): Promise<void> => {
      if (!saved[done]) await take();
      setSaved((before) => ({ ...before, [done]: true }));
    };
    await step("tenant", () => request("POST /ops/tenants", { body: { id, name } }));
    await step("participant", () => request("POST /ops/tenants/{id}/participants", { params, body: participant }));
    if (migrationKey) {
      const input = { params: participant, body: { migrationKey } };
      await step("key", () => request("POST /ops/peppol/participants/{participantId}/register", input));
    }
    onDone({ id, admin: await request("POST /ops/tenants/{id}/admins", { params, body: { username } }) });
  };
  const save = (entered: Entered): Promise<void> =>
    onboard(entered).catch((error) => {
      setHasStopped(true);
      throw error;
    });

  return (
    <Form submit={t("Onboard")} save={save} onCancel={onCancel}>
      <Field name="name" label={t("Legal name")} maxLength={200} readOnly={saved.tenant} required data-autofocus />
      <CheckedField
        name="id"
        label={t("Tenant ID")}
        description={t("Up to 64 Latin letters, digits, - and _. It cannot be changed later.")}
        pattern="[A-Za-z0-9][A-Za-z0-9_\-]{0,63}"
        error={isTaken ? t("Another tenant has this ID.") : undefined}
        readOnly={saved.tenant}
        required
        onChange={({ target }) => setTypedId(target.value)}
      />
      <ParticipantFields isSaved={saved.participant} />
      {hasOwnAccessPoint && <MigrationKeyField />}
      <AdminField />
      {hasStopped && saved.tenant && (
        <Notice tone="waiting">
          {t("The tenant has been created. Correct the rest here, or finish on its page.")}
        </Notice>
      )}
    </Form>
  );
}
