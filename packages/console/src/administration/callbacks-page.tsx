import type { CallbackChange, CallbackConfiguration } from "@falaj/contracts/callbacks";
import { Checkbox, Text } from "@mantine/core";
import { type ReactElement, useState } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { Action } from "../parts/action.tsx";
import { Field } from "../parts/form.tsx";
import { Page, Panel } from "../parts/page.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { WritableForm } from "../session/writable-form.tsx";
import { t } from "../words/language.ts";
import { Deliveries, DownloadUndelivered, useDeliveries } from "./callback-deliveries.tsx";
import { SecretNotice, type Secrets } from "./secret-notice.tsx";

export function CallbacksPage(): ReactElement {
  const configuration = useAnswer("GET /callbacks");
  const canWrite = useCanWrite();
  const { pending = 0, retryable = 0, abandoned = 0 } = useDeliveries().data?.undelivered ?? {};
  return (
    <Page
      title={t("Callbacks")}
      about={t("Falaj can tell your own system whenever a document arrives, is delivered or is reported.")}
    >
      <Loaded query={configuration}>{(saved) => <Target saved={saved} atStake={pending + retryable} />}</Loaded>
      <Panel
        title={t("Latest deliveries")}
        about={
          abandoned > 0 &&
          t("Not delivered before the last save, and never sent again: {abandoned, number}.", { abandoned })
        }
        actions={
          <>
            {pending + retryable + abandoned > 0 && <DownloadUndelivered />}
            {canWrite && configuration.data?.enabled && (
              <Action run={() => request("POST /callbacks/test")}>{t("Send a test")}</Action>
            )}
          </>
        }
      >
        <Deliveries />
      </Panel>
    </Page>
  );
}

type Draft = Required<CallbackChange>;

function draftOf({ url, enabled, version }: CallbackConfiguration): Draft {
  return { url: url ?? "", enabled: enabled || !url, rotateSecret: false, expectedVersion: version };
}

/** `atStake` counts the deliveries that a save would give up. */
function Target({ saved, atStake }: { saved: CallbackConfiguration; atStake: number }): ReactElement {
  const [secrets, setSecrets] = useState<Secrets>();
  const [typed, setTyped] = useState<Draft>();
  const untouched = draftOf(saved);
  // Each version fills the fields afresh, so another admin's change is never overwritten unseen.
  const draft = typed?.expectedVersion === saved.version ? typed : untouched;
  const isChanged = draft.url !== untouched.url || draft.enabled !== untouched.enabled || draft.rotateSecret;
  const save = async (): Promise<void> => {
    const { secret } = await request("PUT /callbacks", { body: draft });
    if (secret) setSecrets({ [t("Signing secret")]: secret });
  };
  if (!saved.available) {
    return <Notice tone="plain">{t("This installation sends no callbacks.")}</Notice>;
  }
  return (
    <Panel>
      <WritableForm save={save} isBlocked={!isChanged} done={isChanged ? undefined : t("Saved.")}>
        <Field
          name="url"
          type="url"
          required
          label={t("Your system's address")}
          description={t("After a change here, only what happens from then on is sent.")}
          placeholder="https://erp.example.com/callbacks"
          dir="ltr"
          value={draft.url}
          onChange={({ target }) => setTyped({ ...draft, url: target.value.trim() })}
        />
        <Checkbox
          name="enabled"
          label={t("Send callbacks")}
          checked={draft.enabled}
          onChange={({ target }) => setTyped({ ...draft, enabled: target.checked })}
        />
        {saved.url && (
          <Checkbox
            name="rotateSecret"
            label={t("Replace the signing secret")}
            checked={draft.rotateSecret}
            onChange={({ target }) => setTyped({ ...draft, rotateSecret: target.checked })}
          />
        )}
        {isChanged && atStake > 0 && (
          <Notice tone="waiting">
            <Text size="sm" mb="xs">
              {t(
                "Events not yet delivered: {atStake, number}. Once you save, they are never sent, not even to the same address. You can download them for your system, now or later.",
                { atStake },
              )}
            </Text>
            <DownloadUndelivered />
          </Notice>
        )}
      </WritableForm>
      <SecretNotice secrets={secrets} onClose={() => setSecrets(undefined)} />
    </Panel>
  );
}
