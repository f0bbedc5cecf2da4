// Stored rows need these to the last byte, for ever. To follow a writer that has changed, add another to the list.

export const artifactDictionaries = [
  `<CreditNote xmlns="urn:oasis:names:specification:ubl:schema:xsd:CreditNote-2"<cbc:CreditNoteTypeCode>381<cac:CreditNoteLine><cbc:CreditedQuantity <cac:DiscrepancyResponse><cbc:ResponseCode><cac:BillingReference><cac:InvoiceDocumentReference><cac:OrderReference><cbc:BuyerReference><cbc:Note><cac:Contact><cbc:Telephone><cbc:ElectronicMail><cac:PaymentTerms><cac:Delivery><cac:SellersItemIdentification><cac:CommodityClassification>"precedingInvoices":"creditNoteReasonCode":
<?xml version="1.0" encoding="UTF-8"?>
<StandardBusinessDocument xmlns="http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader">
<StandardBusinessDocumentHeader xmlns="http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader">
  <HeaderVersion>1.0</HeaderVersion>
  <Sender>
    <Identifier Authority="iso6523-actorid-upis">0235:</Identifier>
  </Sender>
  <Receiver>
    <Identifier Authority="iso6523-actorid-upis">0235:</Identifier>
  </Receiver>
  <DocumentIdentification>
    <Standard>urn:oasis:names:specification:ubl:schema:xsd:Invoice-2</Standard>
    <TypeVersion>2.1</TypeVersion>
    <InstanceIdentifier></InstanceIdentifier>
    <Type>Invoice</Type>
    <CreationDateAndTime></CreationDateAndTime>
  </DocumentIdentification>
  <BusinessScope>
    <Scope>
      <Type>DOCUMENTID</Type>
      <InstanceIdentifier>urn:oasis:names:specification:ubl:schema:xsd:Invoice-2::Invoice##urn:peppol:pint:billing-1@ae-1::2.1</InstanceIdentifier>
      <Identifier>peppol-doctype-wildcard</Identifier>
    </Scope>
    <Scope>
      <Type>PROCESSID</Type>
      <InstanceIdentifier>urn:peppol:bis:billing</InstanceIdentifier>
      <Identifier>cenbii-procid-ubl</Identifier>
    </Scope>
    <Scope>
      <Type>COUNTRY_C1</Type>
      <InstanceIdentifier>AE</InstanceIdentifier>
    </Scope>
    <Scope>
      <Type>MLS_TO</Type>
      <InstanceIdentifier>0242:</InstanceIdentifier>
      <Identifier>iso6523-actorid-upis</Identifier>
    </Scope>
    <Scope>
      <Type>MLS_TYPE</Type>
      <InstanceIdentifier>ALWAYS_SEND</InstanceIdentifier>
    </Scope>
  </BusinessScope>
</StandardBusinessDocumentHeader>
<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2" xmlns:cbc="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2" xmlns:cac="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2">
  <cbc:CustomizationID>urn:peppol:pint:billing-1@ae-1</cbc:CustomizationID>
  <cbc:ProfileID>urn:peppol:bis:billing</cbc:ProfileID>
  <cbc:ProfileExecutionID>00000000</cbc:ProfileExecutionID>
  <cbc:ID></cbc:ID>
  <cbc:UUID></cbc:UUID>
  <cbc:IssueDate></cbc:IssueDate>
  <cbc:DueDate></cbc:DueDate>
  <cbc:InvoiceTypeCode>380</cbc:InvoiceTypeCode>
  <cbc:DocumentCurrencyCode>AED</cbc:DocumentCurrencyCode>
  <cac:AccountingSupplierParty>
    <cac:Party>
      <cbc:EndpointID schemeID="0235"></cbc:EndpointID>
      <cac:PostalAddress>
        <cbc:StreetName></cbc:StreetName>
        <cbc:CityName></cbc:CityName>
        <cbc:CountrySubentity></cbc:CountrySubentity>
        <cac:Country>
          <cbc:IdentificationCode>AE</cbc:IdentificationCode>
        </cac:Country>
      </cac:PostalAddress>
      <cac:PartyTaxScheme>
        <cbc:CompanyID></cbc:CompanyID>
        <cac:TaxScheme>
          <cbc:ID>VAT</cbc:ID>
        </cac:TaxScheme>
      </cac:PartyTaxScheme>
      <cac:PartyLegalEntity>
        <cbc:RegistrationName></cbc:RegistrationName>
        <cbc:CompanyID schemeAgencyID="TL" schemeAgencyName=""></cbc:CompanyID>
      </cac:PartyLegalEntity>
    </cac:Party>
  </cac:AccountingSupplierParty>
  <cac:AccountingCustomerParty>
  </cac:AccountingCustomerParty>
  <cac:PaymentMeans>
    <cbc:PaymentMeansCode></cbc:PaymentMeansCode>
    <cac:PayeeFinancialAccount>
      <cbc:ID></cbc:ID>
    </cac:PayeeFinancialAccount>
  </cac:PaymentMeans>
  <cac:TaxTotal>
    <cbc:TaxAmount currencyID="AED"></cbc:TaxAmount>
    <cac:TaxSubtotal>
      <cbc:TaxableAmount currencyID="AED"></cbc:TaxableAmount>
      <cbc:TaxAmount currencyID="AED"></cbc:TaxAmount>
      <cac:TaxCategory>
        <cbc:ID>S</cbc:ID>
        <cbc:Percent>5</cbc:Percent>
        <cac:TaxScheme>
          <cbc:ID>VAT</cbc:ID>
        </cac:TaxScheme>
      </cac:TaxCategory>
    </cac:TaxSubtotal>
  </cac:TaxTotal>
  <cac:LegalMonetaryTotal>
    <cbc:LineExtensionAmount currencyID="AED"></cbc:LineExtensionAmount>
    <cbc:TaxExclusiveAmount currencyID="AED"></cbc:TaxExclusiveAmount>
    <cbc:TaxInclusiveAmount currencyID="AED"></cbc:TaxInclusiveAmount>
    <cbc:PayableAmount currencyID="AED"></cbc:PayableAmount>
  </cac:LegalMonetaryTotal>
  <cac:InvoiceLine>
    <cbc:ID>1</cbc:ID>
    <cbc:InvoicedQuantity unitCode="H87"></cbc:InvoicedQuantity>
    <cbc:LineExtensionAmount currencyID="AED"></cbc:LineExtensionAmount>
    <cac:Item>
      <cbc:Description></cbc:Description>
      <cbc:Name></cbc:Name>
      <cac:ClassifiedTaxCategory>
        <cbc:ID>S</cbc:ID>
        <cbc:Percent>5</cbc:Percent>
        <cac:TaxScheme>
          <cbc:ID>VAT</cbc:ID>
        </cac:TaxScheme>
      </cac:ClassifiedTaxCategory>
    </cac:Item>
    <cac:Price>
      <cbc:PriceAmount currencyID="AED"></cbc:PriceAmount>
      <cbc:BaseQuantity>1</cbc:BaseQuantity>
      <cac:AllowanceCharge>
        <cbc:ChargeIndicator>false</cbc:ChargeIndicator>
        <cbc:Amount currencyID="AED"></cbc:Amount>
        <cbc:BaseAmount currencyID="AED"></cbc:BaseAmount>
      </cac:AllowanceCharge>
    </cac:Price>
    <cac:ItemPriceExtension>
      <cbc:Amount currencyID="AED"></cbc:Amount>
      <cac:TaxTotal>
        <cbc:TaxAmount currencyID="AED"></cbc:TaxAmount>
      </cac:TaxTotal>
    </cac:ItemPriceExtension>
  </cac:InvoiceLine>
</Invoice>
</StandardBusinessDocument>

{"id":"","uuid":"","issueDate":"","currencyCode":"AED","seller":{"name":"","endpoint":{"scheme":"0235","value":""},"taxRegistrationId":"","legalRegistrationId":"","legalRegistrationIdType":"TL","legalRegistrationAuthority":"","address":{"addressLine1":"","city":"","countrySubdivision":"","countryCode":"AE"}},"buyer":{"name":""},"lines":[{"id":"","quantity":"","unitOfMeasureCode":"","netAmount":"","itemNetPrice":"","itemGrossPrice":"","itemPriceBaseQuantity":"","itemTaxCategoryCode":"S","itemTaxRate":"5","vatLineAmountAed":"","lineAmountAed":"","itemName":"","itemDescription":""}],"taxBreakdown":[{"taxableAmount":"","taxAmount":"","categoryCode":"S","rate":"5"}],"totals":{"lineNetTotal":"","taxExclusiveAmount":"","taxTotalAmount":"","taxInclusiveAmount":"","amountDueForPayment":""},"documentKind":"tax-invoice","paymentDueDate":"","paymentMeansTypeCode":"","payeeFinancialAccountId":""}`,
];

export const reportDictionaries = [
  `    <Standard>urn:peppol:schema:taxdata:1.0</Standard>
    <TypeVersion>1.0</TypeVersion>
    <InstanceIdentifier></InstanceIdentifier>
    <Type>TaxData</Type>
    <CreationDateAndTime></CreationDateAndTime>
  </DocumentIdentification>
  <BusinessScope>
    <Scope>
      <Type>DOCUMENTID</Type>
      <InstanceIdentifier>urn:peppol:schema:taxdata:1.0::TaxData##urn:peppol:taxdata:ae-1::1.0</InstanceIdentifier>
      <Identifier>busdox-docid-qns</Identifier>
    </Scope>
    <Scope>
      <Type>PROCESSID</Type>
      <InstanceIdentifier>urn:peppol:taxreporting</InstanceIdentifier>
      <Identifier>cenbii-procid-ubl</Identifier>
    </Scope>
</StandardBusinessDocumentHeader>
<TaxData xmlns="urn:peppol:schema:taxdata:1.0" xmlns:cbc="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2" xmlns:cac="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2" xmlns:ext="urn:oasis:names:specification:ubl:schema:xsd:CommonExtensionComponents-2">
  <cbc:CustomizationID>urn:peppol:taxdata:ae-1</cbc:CustomizationID>
  <cbc:ProfileID>urn:peppol:taxreporting</cbc:ProfileID>
  <cbc:IssueDate></cbc:IssueDate>
  <cbc:IssueTime></cbc:IssueTime>
  <DocumentTypeCode>S</DocumentTypeCode>
  <DocumentScope>D</DocumentScope>
  <ReporterRole>01</ReporterRole>
  <ReportingParty>
    <cbc:EndpointID schemeID="0235"></cbc:EndpointID>
  </ReportingParty>
  <ReceivingParty>
    <cbc:EndpointID schemeID="0242"></cbc:EndpointID>
  </ReceivingParty>
  <ReportersRepresentative>
    <cac:PartyIdentification>
      <cbc:ID schemeID="0242"></cbc:ID>
    </cac:PartyIdentification>
  </ReportersRepresentative>
  <ReportedTransaction>
    <TransportHeaderID></TransportHeaderID>
    <ReportedDocument>
      <cbc:CustomizationID>urn:peppol:pint:billing-1@ae-1</cbc:CustomizationID>
      <cbc:ProfileID>urn:peppol:bis:billing</cbc:ProfileID>
      <cbc:ID></cbc:ID>
      <cbc:UUID></cbc:UUID>
      <cbc:IssueDate></cbc:IssueDate>
      <DocumentTypeCode>380</DocumentTypeCode>
      <cbc:DocumentCurrencyCode>AED</cbc:DocumentCurrencyCode>
      <cac:AccountingSupplierParty>
        <cac:Party>
          <cac:PartyTaxScheme>
            <cbc:CompanyID></cbc:CompanyID>
            <cac:TaxScheme>
              <cbc:ID>VAT</cbc:ID>
            </cac:TaxScheme>
          </cac:PartyTaxScheme>
          <cac:PartyLegalEntity>
            <cbc:RegistrationName></cbc:RegistrationName>
          </cac:PartyLegalEntity>
        </cac:Party>
      </cac:AccountingSupplierParty>
      <cac:AccountingCustomerParty>
      </cac:AccountingCustomerParty>
      <cac:TaxTotal>
        <cbc:TaxAmount currencyID="AED"></cbc:TaxAmount>
      </cac:TaxTotal>
      <MonetaryTotal>
        <cbc:TaxExclusiveAmount currencyID="AED"></cbc:TaxExclusiveAmount>
      </MonetaryTotal>
    </ReportedDocument>
    <SourceDocument>
      <ext:ExtensionContent xmlns=""></ext:ExtensionContent>
    </SourceDocument>
  </ReportedTransaction>
</TaxData>
</StandardBusinessDocument>`,
];
