import type { Profile } from "@falaj/contracts/master-data";
import type { ReactElement, ReactNode } from "react";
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

export const fromTrn = t("If blank, the TRN's first ten digits.");

/** A TIN that only repeats the TRN is left blank, so that it follows when the TRN is corrected. */
export function ownTinOf(party: SavedParty | null | undefined): string | undefined {
  return party?.tin === party?.trn?.slice(0, 10) ? undefined : party?.tin;
}

interface Country {
  readonly country: string;
  readonly onCountry: (code: string) => void;
}

interface Props extends Country {
  readonly party: SavedParty | null | undefined;
  /** The fields of its tax numbers. */
  readonly children: ReactNode;
}

export function PartyFields({ party, children, ...country }: Props): ReactElement {
  return (
    <>
      <Field name="name" label={t("Legal name")} required defaultValue={party?.name} data-autofocus />
      {children}
      <AddressFields address={party?.address ?? {}} {...country} />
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
        inputMode="decimal"
        pattern="\s*(\d+|\d,\d{3})\s*"
        defaultValue={party?.paymentTermsDays}
      />
    </>
  );
}

function AddressFields({ address, country, onCountry }: Pick<SavedParty, "address"> & Country): ReactElement {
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
        required
        value={country}
        onChange={({ target }) => onCountry(target.value.toUpperCase())}
      />
      {country === "AE" ? <Choice {...region} words={emirates} blank={choose} /> : <Field {...region} />}
    </>
  );
}
