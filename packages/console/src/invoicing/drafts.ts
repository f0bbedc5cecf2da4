import type { Partner, Profile } from "@falaj/contracts/master-data";
import type { Attachment, DocumentKind, Flags, Party } from "@falaj/invoice";
import type { Draft, DraftAdjustment, DraftLine } from "@falaj/invoice/calculator";
import { flagNames } from "@falaj/invoice/flags";
import { endpointOf, predefinedAddresses } from "@falaj/invoice/participants";
import { given } from "../parts/form.tsx";
import { daysAfter, today } from "../words/calendar.ts";
import { figureOf } from "../words/formats.ts";
import { blankRow, discountOf, linesOf, type Row } from "./rows.ts";

type Texts =
  "issueDate" | "orderReference" | "note" | "currencyCode" | "exchangeRate" | "discount" | "discountCategory";
type FlagTexts = "beneficiaryId" | "principalId" | "periodStart" | "periodEnd";

/** The invoice form, as it was typed. */
export interface Sale extends Readonly<Record<Texts | FlagTexts, string>> {
  readonly partnerId: string | null;
  readonly chosenDueDate: string | null;
  readonly flags: readonly (keyof Flags)[];
  readonly rows: readonly Row[];
  readonly attachments: readonly Attachment[];
}

export function blankSale(): Sale {
  return {
    ...{ partnerId: null, issueDate: today(), chosenDueDate: null, orderReference: "", note: "" },
    ...{ currencyCode: "AED", exchangeRate: "", discount: "", discountCategory: "" },
    ...{ flags: [], beneficiaryId: "", principalId: "", periodStart: "", periodEnd: "" },
    ...{ rows: [blankRow()], attachments: [] },
  };
}

export function isAbroad({ address }: Pick<Partner, "address">): boolean {
  return (address.countryCode ?? "AE") !== "AE";
}

function partyOf(saved: Partner | Profile): Party {
  return {
    name: saved.name,
    endpoint: endpointOf(saved.tin ?? (isAbroad(saved) ? predefinedAddresses.exportOffNetwork : "")),
    taxRegistrationId: saved.trn,
    legalRegistrationId: saved.legalRegistrationId,
    legalRegistrationIdType: saved.legalRegistrationIdType,
    legalRegistrationAuthority: saved.legalRegistrationAuthority,
    address: { countryCode: "AE", ...saved.address },
  };
}

export function buyerOf(partner: Partner): Party {
  return {
    ...partyOf(partner),
    identifier: partner.identifier,
    contact: partner.email ? { email: partner.email } : undefined,
  };
}

/** The rules allow a tax invoice only if some line is neither exempt nor out of scope. */
function kindFor(lines: readonly DraftLine[]): DocumentKind {
  const isCommercial = lines.every(({ itemTaxCategoryCode: category }) => category === "E" || category === "O");
  return isCommercial ? "commercial-invoice" : "tax-invoice";
}

export function categoriesOf({ rows }: Sale): string[] {
  return [...new Set(rows.flatMap(({ line }) => line.itemTaxCategoryCode ?? []))];
}

/** A percentage comes off every category. An amount comes off one, which the user names where there are several. */
function allowancesOf(sale: Sale): DraftAdjustment[] | undefined {
  const discount = discountOf(sale.discount);
  const all = categoriesOf(sale);
  const categories = discount?.percent || all.length === 1 ? all : all.filter((each) => each === sale.discountCategory);
  return (
    discount && categories.map((categoryCode) => ({ ...discount, categoryCode, reasonCode: "95", reason: "Discount" }))
  );
}

export function invoiceDraft(sale: Sale, profile: Profile, partner: Partner | undefined): Draft {
  const { currencyCode, issueDate, attachments } = sale;
  const exchangeRate = currencyCode === "AED" ? undefined : figureOf(sale.exchangeRate);
  const lines = linesOf(sale.rows, { currencyCode, exchangeRate });
  const is = (flag: keyof Flags): boolean =>
    flag === "marginScheme" ? categoriesOf(sale).includes("N") : sale.flags.includes(flag);
  const buyer = partner && {
    ...buyerOf(partner),
    ...(is("deemedSupply") && { endpoint: endpointOf(predefinedAddresses.deemedSupply) }),
  };
  const terms = partner?.paymentTermsDays ?? profile.paymentTermsDays ?? 0;
  const hasPeriod = is("summary") || is("continuousSupply");
  return {
    ...{ currencyCode, exchangeRate, issueDate, buyer, lines },
    documentKind: kindFor(lines),
    transactionTypeCode: flagNames.map((flag) => Number(is(flag))).join(""),
    seller: { ...partyOf(profile), taxIdentificationNumber: profile.trn ? undefined : profile.tin },
    beneficiaryId: is("freeZone") ? given(sale.beneficiaryId) : undefined,
    principalId: is("disclosedAgent") ? given(sale.principalId) : undefined,
    invoicingPeriod: hasPeriod ? { startDate: sale.periodStart, endDate: sale.periodEnd } : undefined,
    delivery: is("export") || is("eCommerce") ? { address: buyer?.address } : undefined,
    paymentDueDate: sale.chosenDueDate ?? (issueDate && daysAfter(issueDate, terms)),
    paymentMeansTypeCode: profile.paymentMeansTypeCode,
    payeeFinancialAccountId: profile.payeeFinancialAccountId,
    orderReference: given(sale.orderReference),
    note: given(sale.note),
    allowances: allowancesOf(sale),
    attachments: attachments.length > 0 ? [...attachments] : undefined,
  };
}
