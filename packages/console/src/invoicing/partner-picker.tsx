import { fold } from "@falaj/invoice/fold";
import { Select } from "@mantine/core";
import type { ReactElement } from "react";
import type { SavedPartner } from "../master-data/partner-dialog.tsx";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";

interface Props {
  readonly partners: readonly SavedPartner[];
  readonly value: string | null;
  readonly onChange: (id: string | null) => void;
  readonly required?: boolean;
}

/** Namesakes are told apart by their code, TRN and city. */
function labelOf({ name, code, trn, identifier, address }: SavedPartner): string {
  return [`\u2068${name}\u2069`, code, trn ?? identifier, address.city].filter(Boolean).join(" · ");
}

export function PartnerPicker({ partners, ...props }: Props): ReactElement {
  const matching = (search: string): { value: string; label: string }[] => {
    const words = fold(search).split(" ");
    return partners
      .filter((partner) => {
        const text = fold([labelOf(partner), ...(partner.aliases ?? [])].join(" "));
        return words.every((word) => text.includes(word));
      })
      .slice(0, 50)
      .map((partner) => ({ value: partner.id, label: labelOf(partner) }));
  };
  return (
    <Select
      {...props}
      label={fields.buyer}
      placeholder={t("Name, code or TRN")}
      searchable
      // Half a name is no choice, and the form must not go on with the buyer that it had.
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      allowDeselect={!props.required}
      data={partners.map((partner) => ({ value: partner.id, label: labelOf(partner) }))}
      filter={({ search }) => matching(search)}
      nothingFoundMessage={t("No such partner")}
    />
  );
}
