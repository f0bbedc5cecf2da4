import type { Pattern } from "@falaj/rules/engine";
import * as at from "./places.ts";

// Within a pattern, an element answers only to the first place that takes it. So the order of these
// lists is part of the law: `postalAddress`, for one, never sees the seller's or the buyer's address.

export const patterns: readonly Pattern[] = [
  {
    layer: "pint",
    places: [
      ...Object.values(at.foreignIdentifier),
      ...[at.priceDiscount, at.allowance, at.charge, at.allowanceOrCharge, at.allowanceOrChargeCategory],
      ...[at.supportingDocument, at.buyer, at.buyerEndpoint, at.buyerAddress, at.deliveryAddress],
      ...[at.totals, at.invoice, at.line, at.linePeriod, at.period],
      ...[at.itemAttribute, at.lineClassification, at.lineStandardItemId, at.invoiceLineCategory],
      ...[at.payee, at.bankAddress, at.paymentMeans, at.amountInDocumentCurrency, at.paymentTerms, at.precedingInvoice],
      ...[at.seller, at.sellerEndpoint, at.sellerAddress, at.taxRepresentative, at.taxRepresentativeAddress],
      ...[at.invoiceTaxTotal, at.breakdown, at.taxRegistration, at.date, at.time, at.binaryObject, at.taxCurrency],
      // An empty element is reported only if no place above took it, and it reaches none below.
      at.emptyElement,
      ...[at.baseQuantityWithUnit, at.lineDespatchId, at.lineDespatch, at.firstPrepayment, at.delivery],
    ],
  },
  {
    layer: "pint",
    places: [
      ...[at.typeCode, at.anyAmount, at.currencyCode, at.taxCurrencyCode, at.invoicedObjectId],
      ...[at.partyIdWithScheme, at.legalIdWithScheme, at.classificationWithScheme, at.countryCode, at.originCountry],
      ...[at.paymentMeansCode, at.allowanceReasonCode, at.chargeReasonCode, at.standardItemIdWithScheme],
      ...[at.quantityWithUnit, at.typedAttachment, at.endpointWithScheme, at.deliveryLocationId],
    ],
  },
  {
    layer: "pint-ae",
    places: [
      ...[at.buyer, at.deliveryTerms, at.buyerAddress, at.sellerAddress, at.seller],
      ...[at.priceDiscount, at.price, at.paymentMeans, at.postalAddress, at.allowanceOutsidePrice, at.charge],
      ...[at.exchangeRate, at.line, at.invoice, at.item, at.breakdown],
      ...[at.standardRated, at.additionalVat, at.exempt, at.zeroRated, at.outOfScope, at.reverseCharge].flatMap(
        (category) => Object.values(category),
      ),
      ...[at.trnOfUaeParty, at.sellerTin, at.taxSchemeCode],
    ],
  },
  {
    layer: "pint-ae",
    places: [at.creditNoteReason, at.neverVisited, at.billingFrequency, at.categoryCode, at.goodsType],
  },
];
