import { hash } from "node:crypto";
import type { Profile } from "@falaj/contracts/master-data";
import { addDays, type Party, UAE_SCHEME } from "@falaj/invoice";
import type { Draft } from "@falaj/invoice/calculator";
import { type BusinessDay, numberOn } from "./business-days.ts";
import { pick, suppliers } from "./company.ts";

const supplies = [
  { itemName: "Polyethylene granules", unitOfMeasureCode: "TNE", itemNetPrice: "3900.00" },
  { itemName: "Road freight", unitOfMeasureCode: "DAY", itemNetPrice: "1150.00" },
  { itemName: "Site survey", unitOfMeasureCode: "DAY", itemNetPrice: "2400.00" },
];

function partyOf({ name, tin = "", trn, address, ...saved }: Profile): Party {
  const { legalRegistrationId, legalRegistrationIdType, legalRegistrationAuthority } = saved;
  const registration = { legalRegistrationId, legalRegistrationIdType, legalRegistrationAuthority };
  return { name, endpoint: { scheme: UAE_SCHEME, value: tin }, taxRegistrationId: trn, address, ...registration };
}

function uuidOf(id: string): string {
  return hash("sha256", id).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

/** What suppliers invoice. Now and then one forgets the due date, which the rules demand. */
export function purchasesOn(days: readonly BusinessDay[], company: Profile): Draft[] {
  const isFaulty = ({ serial }: BusinessDay): boolean => serial % 53 === 0;
  return days
    .filter((day) => day.serial % 4 === 0 || isFaulty(day))
    .map((day) => {
      const { date, serial } = day;
      const supply = pick(supplies, serial);
      const id = numberOn("SUP", day);
      return {
        id,
        uuid: uuidOf(`${company.tin} ${id}`),
        issueDate: date,
        documentKind: "tax-invoice",
        currencyCode: "AED",
        paymentDueDate: isFaulty(day) ? undefined : addDays(date, 30),
        paymentMeansTypeCode: "20",
        seller: partyOf(pick(suppliers, serial)),
        buyer: partyOf(company),
        lines: [
          { ...supply, itemDescription: supply.itemName, itemTaxCategoryCode: "S", quantity: `${1 + (serial % 9)}` },
        ],
      };
    });
}
