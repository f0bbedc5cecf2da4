import type { Partner, Product } from "@falaj/contracts/master-data";

/** Every name and number here is made up. */
function aFirm(code: string, name: string, tin: string, city: string, countrySubdivision: string): Partner {
  return {
    code,
    name,
    tin,
    trn: `${tin}00003`,
    legalRegistrationId: `TL-${tin.slice(4)}`,
    legalRegistrationIdType: "TL",
    legalRegistrationAuthority: "Sandbox Licensing Authority",
    address: { addressLine1: `${tin.slice(-2)} Market Street`, city, countrySubdivision, countryCode: "AE" },
  };
}

export const localBuyers: readonly Partner[] = [
  aFirm("C-101", "Al Waha Hotels LLC", "1000000111", "Dubai", "DXB"),
  aFirm("C-102", "مزارع الظفرة الحديثة ذ.م.م", "1000000112", "Abu Dhabi", "AUH"),
  aFirm("C-103", "Khor Landscaping LLC", "1000000113", "Sharjah", "SHJ"),
  aFirm("C-104", "Hajar Contracting LLC", "1000000114", "Fujairah", "FUJ"),
  aFirm("C-105", "مشاتل رأس الخيمة ذ.م.م", "1000000115", "Ras Al Khaimah", "RAK"),
];

export const buyerAbroad: Partner = {
  code: "C-201",
  name: "Batinah Gardens SPC",
  tin: "9900000099",
  address: { addressLine1: "3 Harbour Road", city: "Sohar", countrySubdivision: "Al Batinah", countryCode: "OM" },
};

export const suppliers: readonly Partner[] = [
  aFirm("S-301", "Dune Polymers FZE", "1000000131", "Dubai", "DXB"),
  aFirm("S-302", "الخليج للنقل السريع ذ.م.م", "1000000132", "Ajman", "AJM"),
  aFirm("S-303", "Pearl Coast Engineering LLC", "1000000133", "Abu Dhabi", "AUH"),
];

export const products: readonly Product[] = [
  { code: "PUMP-3", name: "Booster pump, 3 kW", unit: "H87", unitPrice: "1850.00", taxCategory: "S" },
  { code: "PIPE-16", name: "Drip line, 400 m roll", unit: "H87", unitPrice: "312.50", taxCategory: "S" },
  { code: "CTRL-8", name: "Irrigation controller", unit: "H87", unitPrice: "640.00", taxCategory: "S" },
  { code: "FIT", name: "Installation", unit: "HUR", unitPrice: "145.00", taxCategory: "S" },
  { code: "CARE", name: "Maintenance plan", unit: "MON", unitPrice: "900.00", taxCategory: "S" },
];

/** Goes round the list. */
export function pick<Item>(items: readonly Item[], turn: number): Item {
  return items[turn % items.length] as Item;
}
