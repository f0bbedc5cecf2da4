import { zipNamesOf } from "@falaj/tools/test-data";

export interface Source {
  readonly title: string;
  readonly origin: string;
  /** Within `standards`. */
  readonly folder: string;
  /** A list stands for one file that has any of these names. */
  readonly files: readonly (string | readonly string[])[];
}

const ubl = (...names: string[]): string[] => names.map((name) => `UBL-${name}-2.1.xsd`);
const OASIS = "https://docs.oasis-open.org/ubl/os-UBL-2.1/UBL-2.1.zip";

/** The official files that the tests read. */
export const sources: readonly Source[] = [
  {
    title: "OpenPeppol's packs",
    origin: "https://docs.peppol.eu, or under these names in the docs folders of https://github.com/phax/phive-rules",
    folder: "",
    files: [
      ...(["pint-ae", "pint-ae-sb", "ae-tdd"] as const).flatMap((pack) =>
        ["1.0.4", "1.0.5"].map((version) => zipNamesOf(pack, version)),
      ),
      "mls-resources-1.1.0.zip",
    ],
  },
  {
    title: "UBL 2.1's documents",
    origin: OASIS,
    folder: "ubl-2.1/maindoc",
    files: ubl("ApplicationResponse", "CreditNote", "Invoice"),
  },
  {
    title: "UBL 2.1's components",
    origin: OASIS,
    folder: "ubl-2.1/common",
    files: [
      "CCTS_CCT_SchemaModule-2.1.xsd",
      ...ubl("CommonAggregateComponents", "CommonBasicComponents", "CommonExtensionComponents"),
      ...ubl("CoreComponentParameters", "ExtensionContentDataType", "QualifiedDataTypes", "UnqualifiedDataTypes"),
      ...ubl("CommonSignatureComponents", "SignatureAggregateComponents", "SignatureBasicComponents"),
      ...ubl("XAdESv132", "XAdESv141", "xmldsig-core-schema"),
    ],
  },
  {
    title: "UN/CEFACT's SBDH 1.3",
    origin: "https://github.com/phax/ph-sbdh",
    folder: "sbdh",
    files: [
      "BasicTypes.xsd",
      "BusinessScope.xsd",
      "DocumentIdentification.xsd",
      "Manifest.xsd",
      "Partner.xsd",
      "StandardBusinessDocumentHeader.xsd",
    ],
  },
  {
    title: "OpenPeppol's monthly reports",
    origin: "https://github.com/phax/peppol-reporting",
    folder: "peppol-reporting",
    files: [
      "peppol-end-user-statistics-reporting-1.1.xsd",
      "peppol-end-user-statistics-reporting-1.1.5.sch",
      "peppol-transaction-statistics-reporting-1.0.1.xsd",
      "peppol-transaction-statistics-reporting-1.0.5.sch",
    ],
  },
  {
    title: "The SML and the SMP",
    origin: "https://github.com/phax/peppol-commons",
    folder: "sml-smp",
    files: [
      "BDMSLService-1.0.wsdl",
      "BDMSLService-1.0.xsd",
      "ManageBusinessIdentifierService-1.0.wsdl",
      "ManageServiceMetadataService-1.0.wsdl",
      "peppol-identifiers-v1.xsd",
      "peppol-sml-types-v1.xsd",
      "peppol-smp-types-v1-ext.xsd",
    ],
  },
];
