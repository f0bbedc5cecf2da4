import type { Counted } from "@falaj/contracts/upkeep";
import { Button, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import { Dialog, Form } from "../../parts/form.tsx";
import { Failure, Notice } from "../../parts/states.tsx";
import { useCanWrite } from "../../session/gate.tsx";
import { t } from "../../words/language.ts";

/** What a retry would take. */
export interface RetryPlan extends Counted {
  /** Of what it would not take. */
  readonly remark?: string;
  /** Retries some of what was counted, and says how many. With none left, that is 0. */
  retrySome(until: string): Promise<number>;
}

const label = t("Retry all that match");

/** Counts once, when it is pressed, so that the number that is confirmed never changes under the operator's hand. */
export function BulkRetry({ plan }: { plan: () => Promise<RetryPlan> }): ReactNode {
  const { mutate, reset, data, error, isPending } = useMutation({ mutationFn: plan });
  if (!useCanWrite()) return null;
  return (
    <>
      <Button loading={isPending} onClick={() => mutate()}>
        {label}
      </Button>
      <Dialog opened={Boolean(data ?? error)} onClose={reset} title={label} size="md">
        {error && <Failure error={error} />}
        {data && <Confirmation {...data} onClose={reset} />}
      </Dialog>
    </>
  );
}

function Confirmation({ count, until, remark, retrySome, onClose }: RetryPlan & { onClose(): void }): ReactElement {
  const [retried, setRetried] = useState(0);
  const [isDone, setIsDone] = useState(false);
  const progress = t("Retried: {retried, number} of {count, number}.", { retried, count });
  if (isDone || !until) {
    return (
      <Stack>
        <Notice tone={isDone ? "good" : "plain"}>{isDone ? progress : t("There is nothing to retry.")}</Notice>
        {isDone && retried < count && <Text size="sm">{t("The others had changed since they were counted.")}</Text>}
        {remark && <Text size="sm">{remark}</Text>}
        <Button ms="auto" autoFocus onClick={onClose}>
          {t("Done")}
        </Button>
      </Stack>
    );
  }
  const retry = async (): Promise<void> => {
    for (let total = retried; total < count; ) {
      const more = await retrySome(until);
      if (more === 0) break;
      total += more;
      setRetried(total);
    }
    setIsDone(true);
  };
  return (
    <Form submit={t("Retry {count, number}", { count })} save={retry} onCancel={onClose}>
      <Text size="sm">
        {t("To be retried: {count, number}. Whatever fails from now on is not included.", { count })}
      </Text>
      {remark && <Text size="sm">{remark}</Text>}
      {retried > 0 && <Notice tone="plain">{progress}</Notice>}
    </Form>
  );
}
