import type { Partner } from "@falaj/contracts/master-data";
import type { Violation } from "@falaj/invoice";
import { endpointOf, isTin, isTrn, predefinedAddresses, tinOf } from "@falaj/invoice/participants";
import type { ButtonProps } from "@mantine/core";
import { type ReactElement, type ReactNode, useState } from "react";
import { useAnswer } from "../api/queries.ts";
import { request } from "../api/request.ts";
import { Choice, Columns, type Entered, Field, FormDialog } from "../parts/form.tsx";
import { StandInMark } from "../parts/stand-in-mark.tsx";
import { Status } from "../parts/states.tsx";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";
import { Edited } from "./edited.tsx";
import { fromTrn, ownTinOf, PartyFields, partyEntered } from "./party-fields.tsx";

export type SavedPartner = Partner & { id: string };

interface Props {
  /** None for a new one. */
  readonly partner?: SavedPartner | undefined;
  readonly label?: string;
  readonly button?: ButtonProps;
  readonly onSaved?: (partner: SavedPartner) => void;
}

const NOT_YET = endpointOf(predefinedAddresses.buyerNotInScope).value;
const ABROAD = endpointOf(predefinedAddresses.exportOffNetwork).value;

const reaches = {
  network: t("On the network"),
  notYet: t("Not on the network yet"),
  abroad: t("Abroad"),
};

function partnerOf(entered: Entered): Partner {
  const { code, identifier, email, aliases, reach } = entered;
  const tin = reach === "notYet" ? NOT_YET : (entered.tin ?? (reach === "abroad" ? ABROAD : undefined));
  return { ...partyEntered(entered), tin, code, identifier, email, aliases: aliases?.split(/[;؛]/) };
}

/** What the look-up can be asked. */
function addressOf(tin = "", trn = ""): string | undefined {
  if (isTin(tin) || /^\d{4}:\S+$/.test(tin)) return [NOT_YET, ABROAD].includes(tin) ? undefined : tin;
  return !tin && isTrn(trn) ? tinOf(trn) : undefined;
}

async function check(entered: Entered): Promise<Violation[]> {
  const body = partnerOf(entered);
  const { warnings } = await request("POST /validate/partner", { body });
  const tin = addressOf(body.tin, body.trn);
  // No answer from the look-up is not a no.
  const found = tin ? await request("GET /peppol/lookup", { query: { tin } }).catch(() => undefined) : undefined;
  return found?.registered === false
    ? [...warnings, { rule: "RECEIVER_NOT_REGISTERED", path: "reach", message: "" }]
    : warnings;
}

export function PartnerDialog({
  partner,
  label = partner ? t("Edit") : t("Add a partner"),
  button,
  onSaved,
}: Props): ReactElement {
  const save = async (entered: Entered): Promise<void> => {
    const body = partnerOf(entered);
    const saved = await (partner
      ? request("PUT /partners/{id}", { params: { id: partner.id }, body, ifMatch: entered.etag })
      : request("POST /partners", { body }));
    onSaved?.(saved);
  };
  return (
    <FormDialog label={label} title={partner?.name} button={button} check={check} save={save}>
      <Edited operation="GET /partners/{id}" id={partner?.id}>
        {(saved) => <PartnerFields partner={saved} />}
      </Edited>
    </FormDialog>
  );
}

function PartnerFields({ partner }: { partner: Partner | undefined }): ReactElement {
  const [country, setCountry] = useState(partner?.address.countryCode ?? "AE");
  const [hasJoined, setHasJoined] = useState(partner?.tin !== NOT_YET);
  const [trn, setTrn] = useState(partner?.trn ?? "");
  const [tin, setTin] = useState(addressOf(ownTinOf(partner)) ?? "");
  const isAbroad = country !== "AE";
  const inUae = hasJoined ? "network" : "notYet";
  const chooseReach = (reach: string): void => {
    setHasJoined(reach !== "notYet");
    if (isAbroad !== (reach === "abroad")) setCountry(isAbroad ? "AE" : "");
  };
  return (
    <Columns>
      <PartyFields party={partner} country={country} onCountry={setCountry}>
        <Choice
          name="reach"
          label={fields.reach}
          words={reaches}
          value={isAbroad ? "abroad" : inUae}
          onChange={({ target }) => chooseReach(target.value)}
        />
        <Field
          name="trn"
          isNumber
          label={isAbroad ? t("VAT number") : fields.taxRegistrationId}
          description={<LookUp tin={addressOf(tin.trim(), isAbroad ? "" : trn.trim())} />}
          inputWrapperOrder={["label", "input", "description", "error"]}
          value={trn}
          onChange={({ target }) => setTrn(target.value)}
        />
        {(isAbroad || hasJoined) && (
          <Field
            name="tin"
            isNumber
            label={isAbroad ? t("Peppol address, if they have one") : fields.endpoint}
            placeholder={isAbroad ? "9930:DE123456789" : fromTrn}
            value={tin}
            onChange={({ target }) => setTin(target.value)}
          />
        )}
        <Field name="email" type="email" label={fields.email} dir="ltr" defaultValue={partner?.email} />
      </PartyFields>
      <Field
        name="identifier"
        label={fields.identifier}
        placeholder={t("For a partner without a TRN.")}
        defaultValue={partner?.identifier}
      />
      <Field name="code" label={t("Your code for them")} defaultValue={partner?.code} />
      <Field
        name="aliases"
        label={t("Other names in your files")}
        placeholder={t("With semicolons between.")}
        defaultValue={partner?.aliases?.join("; ")}
      />
    </Columns>
  );
}

function LookUp({ tin }: { tin: string | undefined }): ReactNode {
  const { data } = useAnswer("GET /peppol/lookup", { query: { tin } }, { enabled: tin !== undefined });
  if (!data) return null;
  const text = data.registered ? t("Found on the network") : t("Not found on the network");
  return (
    <Status tone={data.registered ? "good" : "waiting"}>
      {text}
      <StandInMark network={data.network} />
    </Status>
  );
}
