import { STATUS_CODES } from "node:http";
import type { ErrorBody, ResponseOf, Route } from "@falaj/contracts";
import { ingestFile } from "@falaj/contracts/files";
import { ingest } from "@falaj/contracts/gateway";
import { issueInvoice, type NewInvoice, validateNewInvoice } from "@falaj/contracts/invoices";
import { getDocument } from "@falaj/contracts/ledger";
import { type Invoice, newestRulePackId, ROUTE_STAMP } from "@falaj/invoice";
import { CONFLICT } from "../admission/refusals.ts";

/** A request and its answer. */
export interface Example {
  readonly summary: string;
  /** Of the path and the headers, by name. */
  readonly parameters?: Readonly<Record<string, string>>;
  /** Text is a CSV file. */
  readonly body?: object | string;
  readonly status: number;
  readonly answer: unknown;
}

type ExampleOf<R extends Route> = Omit<Example, "status" | "answer"> &
  (
    | {
        [Status in keyof R["responses"] & number]: { status: Status; answer: ResponseOf<R, Status> };
      }[keyof R["responses"] & number]
    | { status: 400 | 401 | 403; answer: ErrorBody }
  );

function examplesOf<R extends Route>(
  { id }: R,
  named: Record<string, NoInfer<ExampleOf<R>>>,
): [string, Record<string, Example>] {
  return [id, named];
}

const AT = "2026-11-16T08:30:00.000Z";

function error<const Status extends number>(
  status: Status,
  path: string,
  message: string,
): { status: Status; answer: ErrorBody } {
  const requestId = "846af9e1-4b58-41ac-8b4e-6b586a912a11";
  return {
    status,
    answer: { statusCode: status, error: `${STATUS_CODES[status]}`, message, requestId, path, timestamp: AT },
  };
}

const address = { addressLine1: "8 Mangrove Street", city: "Abu Dhabi", countrySubdivision: "AUH" };
const line = { name: "Drip valve", quantity: "4", unitPrice: "50.00" };
const newInvoice: NewInvoice = {
  number: "EXAMPLE-1",
  issueDate: "2026-11-16",
  buyer: { name: "Demo Buyer LLC", trn: "100000000200003", address },
  lines: [{ ...line, taxCategory: "S" }],
};

const invoice: Invoice = {
  id: "EXAMPLE-1",
  uuid: "e83ae7da-905d-8d99-b353-3d98a0d6771b",
  documentKind: "tax-invoice",
  issueDate: "2026-11-16",
  currencyCode: "AED",
  paymentDueDate: "2026-12-16",
  paymentMeansTypeCode: "30",
  payeeFinancialAccountId: "AE000000000001000000001",
  seller: {
    name: "Demo Trading LLC",
    endpoint: { scheme: "0235", value: "1000000001" },
    taxRegistrationId: "100000000100003",
    legalRegistrationId: "TL-000001",
    legalRegistrationIdType: "TL",
    legalRegistrationAuthority: "Sandbox Licensing Authority",
    address: { addressLine1: "14 Creek Road", city: "Dubai", countrySubdivision: "DXB", countryCode: "AE" },
  },
  buyer: {
    name: "Demo Buyer LLC",
    endpoint: { scheme: "0235", value: "1000000002" },
    taxRegistrationId: "100000000200003",
    address: { ...address, countryCode: "AE" },
  },
  lines: [
    {
      id: "1",
      itemName: "Drip valve",
      itemDescription: "Drip valve",
      quantity: "4",
      unitOfMeasureCode: "H87",
      itemNetPrice: "50.00",
      itemGrossPrice: "50.00",
      itemPriceBaseQuantity: "1",
      netAmount: "200.00",
      itemTaxCategoryCode: "S",
      itemTaxRate: "5",
      vatLineAmountAed: "10.00",
      lineAmountAed: "210.00",
    },
  ],
  taxBreakdown: [{ taxableAmount: "200.00", taxAmount: "10.00", categoryCode: "S", rate: "5" }],
  totals: {
    lineNetTotal: "200.00",
    taxExclusiveAmount: "200.00",
    taxTotalAmount: "10.00",
    taxInclusiveAmount: "210.00",
    amountDueForPayment: "210.00",
  },
};

const envelope = {
  sbdh: { sender: "0235:1000000001", receiver: "0235:1000000002" },
  invoice: { ...invoice, id: "EXAMPLE-2", uuid: "5f0c2b1e-7a44-4c1d-9b63-2f8e6d1a90c7" },
};

const csv = `invoice_id,issue_date,buyer_name,buyer_trn,buyer_address,buyer_city,buyer_emirate,item_name,quantity,unit_price,tax_category
EXAMPLE-3,2026-11-16,Demo Buyer LLC,100000000200003,8 Mangrove Street,Abu Dhabi,AUH,Drip valve,4,50.00,S
`;

const routed = { routeClass: "normal", rulePackId: ROUTE_STAMP } as const;
const admitted = { ...routed, outcome: "partial", warnings: [] as never[] } as const;
const issued = { ...admitted, integrationId: "EXAMPLE-1", invoice };
const settled = { rank: 2, reopenEpoch: 0, appliedReopenIds: [], updatedAt: AT };
const { lines: _, ...header } = invoice;

const transport = "da0d6cac-e791-8e7d-8700-21b1322a5094";
const report = "1ff44bc1-c053-8efb-8966-21c8e76ef510";
const sent = { network: "sandbox", attempts: 1, sentAt: AT } as const;
const accepted = { kind: "mls", outcome: "POSITIVE", receivedAt: AT } as const;

/** By operation and name. Each is what local mode's `demo` tenant gets, when they are sent in this order. */
export const examples: ReadonlyMap<string, Readonly<Record<string, Example>>> = new Map([
  examplesOf(issueInvoice, {
    issued: { summary: "A first invoice", body: newInvoice, status: 201, answer: { ...issued, created: true } },
    retry: {
      summary: "The same again, once it is delivered and reported",
      body: newInvoice,
      status: 200,
      answer: { ...issued, created: false, outcome: "compliant" },
    },
    conflict: {
      summary: "The same number with other content",
      body: { ...newInvoice, note: "Changed" },
      status: 409,
      answer: {
        error: "Conflict",
        integrationId: "EXAMPLE-1",
        message:
          "Invoice EXAMPLE-1 of 2026-11-16, to Demo Buyer LLC for 210.00 AED, already has this number, and other content. Correct it with a credit note, or give another sale its own number.",
      },
    },
    noTaxCategory: {
      summary: "A line without its tax category",
      body: { ...newInvoice, number: "EXAMPLE-4", lines: [line] },
      status: 422,
      answer: {
        violations: [
          {
            rule: "MANDATORY_FIELD",
            path: "lines[0].taxCategory",
            message: "lines[0].taxCategory: The field is blank. Give S, Z, E, O, AE or N. Falaj never chooses one.",
            detail: { field: "lines[0].taxCategory" },
          },
        ],
      },
    },
    noToken: { summary: "Without a token", body: newInvoice, ...error(401, "/invoices", "missing bearer token") },
    otherTenant: {
      summary: "With another tenant's id",
      parameters: { "x-tenant-id": "demo-buyer" },
      body: newInvoice,
      ...error(403, "/invoices", "principal is not entitled to this tenant"),
    },
  }),
  examplesOf(validateNewInvoice, {
    preview: {
      summary: "What would be issued",
      body: { ...newInvoice, number: "EXAMPLE-4" },
      status: 200,
      answer: {
        isIssued: false,
        warnings: [],
        invoice: { ...invoice, id: "EXAMPLE-4", uuid: "1414305c-4f48-81fc-a979-ebc858e9abd7" },
      },
    },
  }),
  examplesOf(ingest, {
    admitted: {
      summary: "A whole invoice in its envelope",
      body: envelope,
      status: 201,
      answer: { ...admitted, integrationId: "EXAMPLE-2", created: true },
    },
    conflict: {
      summary: "The same id with other content",
      body: { ...envelope, invoice: { ...envelope.invoice, note: "Changed" } },
      status: 409,
      answer: { error: "Conflict", integrationId: "EXAMPLE-2", message: CONFLICT },
    },
    noEnvelope: {
      summary: "Without its sbdh",
      body: { invoice: envelope.invoice },
      status: 422,
      answer: { violations: [{ rule: "MANDATORY_FIELD", path: "sbdh", message: "sbdh is required." }] },
    },
  }),
  examplesOf(ingestFile, {
    spreadsheet: {
      summary: "A spreadsheet with one invoice",
      body: csv,
      status: 200,
      answer: {
        summary: { total: 1, created: 1, duplicate: 0, conflict: 0, invalid: 0 },
        items: [
          {
            ...admitted,
            index: 0,
            sourceRef: { kind: "csv-rows", from: 2, to: 2 },
            invoiceId: "EXAMPLE-3",
            integrationId: "EXAMPLE-3",
            kind: "created",
            violations: [],
          },
        ],
        skipped: [],
      },
    },
  }),
  examplesOf(getDocument, {
    compliant: {
      summary: "Delivered and reported",
      parameters: { integrationId: "EXAMPLE-1" },
      status: 200,
      answer: {
        ...routed,
        integrationId: "EXAMPLE-1",
        direction: "outbound",
        createdAt: AT,
        legs: [
          { leg: "TRANSPORT", state: "DELIVERED", ...settled },
          { leg: "C5_C2", state: "REPORTED", ...settled },
        ],
        failures: [],
        validatedBy: newestRulePackId,
        header,
        dispatch: {
          outbound: [
            {
              ...sent,
              backendTxId: transport,
              receipts: [
                {
                  kind: "transport",
                  backendTxId: transport,
                  terminal: true,
                  outcome: "success",
                  state: "sandbox-delivered",
                  receivedAt: AT,
                },
                { ...accepted, backendTxId: transport, messageId: "5ebbd17a-a821-82af-8fc6-375e92225c2d" },
              ],
            },
          ],
          reporting: [
            {
              ...sent,
              backendTxId: report,
              receipts: [{ ...accepted, backendTxId: report, messageId: `sandbox-${report}` }],
            },
          ],
        },
        artifact: { stored: true, sha256: "eb708f2889c39be9f4064eec66ae4fe59ddb5958feef34a77d0a9c5ec3afb896" },
        review: { status: "open", note: null, actor: null, at: null },
        invalidatedBy: [],
        credits: { items: [], credited: "0.00", remaining: "210.00" },
        emails: [],
      },
    },
    unknown: {
      summary: "A number that was never issued",
      parameters: { integrationId: "EXAMPLE-4" },
      ...error(404, "/documents/EXAMPLE-4", "This tenant has no document with that id."),
    },
    malformedTenant: {
      summary: "With a company's name for its tenant id",
      parameters: { integrationId: "EXAMPLE-1", "x-tenant-id": "Demo Trading LLC" },
      ...error(400, "/documents/EXAMPLE-1", "The x-tenant-id header must be up to 64 letters, digits, - and _."),
    },
  }),
]);
