import { type ReactElement, useEffect, useRef, useState } from "react";
import { Columns, type Entered, Field } from "../../parts/form.tsx";
import { fields } from "../../words/fields.ts";
import { t } from "../../words/language.ts";
import { useTenants } from "./names.tsx";

export function participantIn({ trn, tin = trn?.slice(0, 10) }: Entered): { participantId: string; trn?: string } {
  return { participantId: `0235:${tin}`, trn };
}

type Props = Parameters<typeof Field>[0] & { readonly error: string | undefined };

/** Its error holds the form back. */
export function CheckedField(props: Props): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => ref.current?.setCustomValidity(props.error ?? ""), [props.error]);
  return <Field {...props} ref={ref} />;
}

/** Once it is saved, it can no longer be changed. */
export function ParticipantFields({ isSaved = false }: { isSaved?: boolean }): ReactElement {
  const [trn, setTrn] = useState("");
  const [tin, setTin] = useState("");
  const { participantId } = participantIn({ trn, tin: tin || undefined });
  const owner = useTenants().data?.items.find(({ participantIds }) => participantIds.includes(participantId));
  const error =
    owner && !isSaved ? t("This belongs to {name}. Release it there first.", { name: owner.name }) : undefined;
  const common = { inputMode: "numeric", readOnly: isSaved } as const;
  return (
    <Columns>
      <CheckedField
        {...common}
        name="trn"
        label={fields.trn}
        description={t("15 digits. The first ten are its address on the network.")}
        pattern="[0-9]{15}"
        required={!tin}
        error={tin ? undefined : error}
        onChange={({ target }) => setTrn(target.value)}
      />
      <CheckedField
        {...common}
        name="tin"
        label={fields.tin}
        description={t("10 digits. Only for a member of a VAT group, or a business without a TRN.")}
        pattern="[0-9]{10}"
        error={tin ? error : undefined}
        onChange={({ target }) => setTin(target.value)}
      />
    </Columns>
  );
}
