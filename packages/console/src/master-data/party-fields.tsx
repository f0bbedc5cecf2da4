import type { Profile } from "@falaj/contracts/master-data";
import { type ReactElement, useState } from "react";
import { Choice, choose, type Entered, Field } from "../parts/form.tsx";
import { emirates, registrationTypes, type Words } from "../words/codes.ts";
import { fields } from "../words/fields.ts";
import { t } from "../words/language.ts";

/** What the company and its partners have in common. */
export type SavedParty = Omit<Profile, "paymentMeansTypeCode" | "payeeFinancialAccountId" | "checkReceiver">;

export function partyEntered(entered: Entered): SavedParty {
  const { name = "", trn, tin, legalRegistrationId, legalRegistrationAuthority, paymentTermsDays: days } = entered;
  const address = Object.entries(entered).flatMap(([path, value]) =>
    path.startsWith("address.") ? [[path.slice("address.".length), value]] : [],
  );
  return {
    name,
    trn,
    tin,
    legalRegistrationId,
    legalRegistrationIdType: entered.legalRegistrationIdType as SavedParty["legalRegistrationIdType"],
    legalRegistrationAuthority,
    address: Object.fromEntries(address),
    paymentTermsDays: days === undefined ? undefined : Number(days),
  };
}

const fromTrn = t("If blank, the TRN's first ten digits.");

export function PartyFields({ party, tinHint = "" }: { party?: SavedParty | null; tinHint?: string }): ReactElement {
  // A TIN that only repeats the TRN is left blank, so that it follows when the TRN is corrected.
  const tin = party?.tin === party?.trn?.slice(0, 10) ? undefined : party?.tin;
  return (
    <>
      <Field name="name" label={t("Legal name")} required defaultValue={party?.name} data-autofocus />
      <Field name="trn" label={fields.taxRegistrationId} inputMode="numeric" defaultValue={party?.trn} />
      <AddressFields address={party?.address ?? {}} />
      <Field name="legalRegistrationId" label={fields.legalRegistrationId} defaultValue={party?.legalRegistrationId} />
      <Choice
        name="legalRegistrationIdType"
        label={fields.legalRegistrationIdType}
        words={registrationTypes}
        blank={choose}
        defaultValue={party?.legalRegistrationIdType}
      />
      <Field
        name="legalRegistrationAuthority"
        label={fields.legalRegistrationAuthority}
        defaultValue={party?.legalRegistrationAuthority}
      />
      <Field
        name="paymentTermsDays"
        label={t("Days to pay")}
        type="number"
        min={0}
        defaultValue={party?.paymentTermsDays}
      />
      <Field name="tin" isNumber label={fields.endpoint} description={`${fromTrn} ${tinHint}`} defaultValue={tin} />
    </>
  );
}

function AddressFields({ address }: Pick<SavedParty, "address">): ReactElement {
  const [country, setCountry] = useState(address.countryCode ?? "AE");
  const named = (name: keyof typeof address): Words<"name"> & { defaultValue?: string } => ({
    name: `address.${name}`,
    defaultValue: address[name],
  });
  const region = { ...named("countrySubdivision"), label: fields.countrySubdivision, required: true };
  return (
    <>
      <Field {...named("addressLine1")} label={fields.addressLine1} required />
      <Field {...named("addressLine2")} label={t("Building or area")} />
      <Field {...named("city")} label={fields.city} required />
      <Field {...named("postalCode")} label={t("Postal code")} />
      <Field
        name="address.countryCode"
        label={t("Country, in two letters")}
        maxLength={2}
        value={country}
        onChange={({ target }) => setCountry(target.value.toUpperCase())}
      />
      {country === "AE" ? <Choice {...region} words={emirates} blank={choose} /> : <Field {...region} />}
    </>
  );
}
