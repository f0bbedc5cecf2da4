import type { ReviewStatus } from "@falaj/contracts";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Field, FormDialog } from "../parts/form.tsx";
import { useCanWrite } from "../session/gate.tsx";
import { t } from "../words/language.ts";
import { reviewSteps } from "./words.ts";

interface Props {
  readonly statuses: readonly ReviewStatus[];
  readonly disabled?: boolean;
  /** Says which documents it is about. */
  readonly about?: string;
  readonly save: (review: { status: ReviewStatus; note: string | undefined }) => Promise<unknown>;
}

export function ReviewButtons({ statuses, disabled, about, save }: Props): ReactNode {
  if (!useCanWrite()) return null;
  return statuses.map((status) => {
    const [verb, effect] = reviewSteps[status];
    return (
      <FormDialog
        key={status}
        label={verb}
        submit={verb}
        button={{ variant: "default", disabled }}
        save={({ note }) => save({ status, note })}
      >
        {about && <Text fw={600}>{about}</Text>}
        <Text size="sm">{effect}</Text>
        <Field name="note" label={t("Note")} maxLength={2000} data-autofocus />
      </FormDialog>
    );
  });
}
