import type { Partner } from "@falaj/contracts/master-data";
import type { ButtonProps } from "@mantine/core";
import type { ReactElement } from "react";
import { request } from "../api/request.ts";
import { Columns, type Entered, Field, FormDialog } from "../parts/form.tsx";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { Edited } from "./edited.tsx";
import { PartyFields, partyEntered } from "./party-fields.tsx";

export type SavedPartner = Partner & { id: string };

interface Props {
  /** None for a new one. */
  readonly partner?: SavedPartner;
  readonly button?: ButtonProps;
  readonly onSaved?: (partner: SavedPartner) => void;
}

const tinHint = t("9900000098 for a buyer not yet on the network; 9900000099 for an export.");

export function PartnerDialog({ partner, button, onSaved }: Props): ReactElement {
  const save = async (entered: Entered): Promise<void> => {
    const { code, identifier, aliases } = entered;
    const body = { ...partyEntered(entered), code, identifier, aliases: aliases?.split(/[;؛]/) };
    const saved = await (partner
      ? request("PUT /partners/{id}", { params: { id: partner.id }, body, ifMatch: entered.etag })
      : request("POST /partners", { body }));
    onSaved?.(saved);
  };
  const label = partner ? t("Edit") : t("Add a partner");
  return (
    <FormDialog label={label} title={partner?.name} button={button} save={save}>
      <Edited operation="GET /partners/{id}" id={partner?.id}>
        {(partner) => (
          <Columns>
            <PartyFields party={partner} tinHint={tinHint} />
            <Field
              name="identifier"
              label={fields.identifier}
              description={t("For a partner without a TRN.")}
              defaultValue={partner?.identifier}
            />
            <Field name="code" label={t("Your code for them")} defaultValue={partner?.code} />
            <Field
              name="aliases"
              label={t("Other names in your files")}
              description={t("With semicolons between.")}
              defaultValue={partner?.aliases?.join("; ")}
            />
          </Columns>
        )}
      </Edited>
    </FormDialog>
  );
}
