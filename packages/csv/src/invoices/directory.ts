import type { MasterData, Partner, Product } from "@falaj/contracts/master-data";
import { emirateOf, endpointOf, predefinedAddresses } from "@falaj/invoice";
import { present } from "@falaj/invoice/calculator";
import { unitOf } from "../cells/units.ts";
import { looseWord } from "../layout/layout.ts";
import { tidy } from "../table/table.ts";
import type { Values } from "./columns.ts";

/** Finds the saved partner and products that fill an invoice's blank cells. */
export class Directory {
  readonly #partnersByCode = new Map<string | undefined, Partner>();
  readonly #partnersByName = new Map<string | undefined, Partner[]>();
  readonly #products = new Map<string | undefined, Product>();

  constructor({ partners, products }: Pick<MasterData, "partners" | "products">) {
    for (const product of products) if (product.code) this.#products.set(product.code, product);
    for (const partner of partners) {
      if (partner.code) this.#partnersByCode.set(partner.code, partner);
      for (const name of new Set([partner.name, ...(partner.aliases ?? [])].map(looseWord))) {
        const namesakes = this.#partnersByName.get(name);
        if (namesakes) namesakes.push(partner);
        else this.#partnersByName.set(name, [partner]);
      }
    }
  }

  /** Namesakes that differ are all returned, since to pick one would be to guess who is invoiced. */
  partnersFor({ buyer_code: code, buyer_name: name, buyer_trn: trn }: Values): Partner[] {
    const coded = this.#partnersByCode.get(code);
    if (coded) return [coded];
    const alike = (this.#partnersByName.get(looseWord(name ?? "")) ?? []).filter(
      (partner) => !trn || (partner.trn ?? trn) === trn,
    );
    const exact = alike.filter((partner) =>
      [partner.name, ...(partner.aliases ?? [])].some((each) => tidy(each) === name),
    );
    const named = exact.length > 0 ? exact : alike;
    return [
      ...new Map(
        named.map((partner) => [JSON.stringify([partnerValues(partner, {}), partner.paymentTermsDays]), partner]),
      ).values(),
    ];
  }

  productValues({ item_code: code, line_net: net, tax_category: category }: Values): Values {
    const product = this.#products.get(code);
    if (!product) return {};
    return present({
      item_name: product.name,
      item_description: product.description,
      unit: product.unit && (unitOf(product.unit) ?? product.unit),
      unit_price: net === undefined ? product.unitPrice : undefined,
      tax_category: product.taxCategory,
      gtin: product.gtin,
      goods_type: (category ?? product.taxCategory) === "AE" ? product.goodsType : undefined,
    });
  }
}

export function partnerValues(partner: Partner, { buyer_trn: trn }: Values): Values {
  const { addressLine1, city, countrySubdivision: region, countryCode } = partner.address;
  const isAbroad = (countryCode ?? "AE") !== "AE" && (!trn || trn === partner.trn);
  const offNetwork = isAbroad ? endpointOf(predefinedAddresses.exportOffNetwork).value : undefined;
  return present({
    buyer_name: partner.name,
    buyer_trn: partner.trn,
    // Under another TRN, the partner's address on the network would be someone else's.
    buyer_tin: !trn || (partner.trn ?? trn) === trn ? (partner.tin ?? offNetwork) : undefined,
    buyer_identifier: partner.identifier,
    buyer_address: addressLine1,
    buyer_city: city,
    buyer_emirate: region && (emirateOf(region) ?? region),
    buyer_country: countryCode,
    buyer_legal_id: partner.legalRegistrationId,
    buyer_legal_id_type: partner.legalRegistrationIdType,
    buyer_legal_authority: partner.legalRegistrationAuthority,
  });
}
