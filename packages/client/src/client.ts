import type { Outcome, QueryOf, Route } from "@falaj/contracts";
import type { getEvidence } from "@falaj/contracts/audit";
import type { EventPage, listEvents } from "@falaj/contracts/callbacks";
import type { calculateInvoice, FileQuery, ingestFile, validateFile } from "@falaj/contracts/files";
import type { getIngestJob, getMe, ingest, ingestAsync, JobStatus, validateInvoice } from "@falaj/contracts/gateway";
import type { issueInvoice, NewInvoice } from "@falaj/contracts/invoices";
import type { DocumentDetail, getDocument, getDocumentInvoice, getDocumentUbl } from "@falaj/contracts/ledger";
import type { verifyParticipant } from "@falaj/contracts/network";
import type { getDocumentPdf, SearchItem, SearchPage, searchDocuments } from "@falaj/contracts/reporting";
import type { Envelope, Invoice, SentInvoice, Violation } from "@falaj/invoice";
import type { Draft } from "@falaj/invoice/calculator";
import type { Address, Call, Called } from "./routes.ts";
import { type ClientOptions, type Result, Transport, type UserOptions } from "./transport.ts";
import { poll, type Waiting } from "./waiting.ts";

export type { ClientOptions, UserOptions };

export type Admission =
  | ({ kind: "created" | "duplicate" } & Result<typeof ingest>)
  /** The id is taken by other content. Never change the id to get past this. */
  | { kind: "conflict"; integrationId: string; message: string }
  | { kind: "invalid"; violations: Violation[]; warnings?: Violation[] };

/** As an `Admission`, with the whole invoice that Falaj has built. */
export type Issuance =
  | ({ kind: "created" | "duplicate" } & Result<typeof issueInvoice>)
  | Extract<Admission, { kind: "conflict" | "invalid" }>;

const KINDS: Record<number, Admission["kind"]> = { 200: "duplicate", 201: "created", 409: "conflict", 422: "invalid" };

export type FollowedDocument = DocumentDetail & { outcome: Outcome };

export type Search = Partial<QueryOf<typeof searchDocuments>>;

/** One tenant's API. Every method but `call` is safe to repeat, and repeats itself through an outage. */
export class FalajClient {
  readonly #api: Transport;

  constructor(options: ClientOptions | UserOptions) {
    this.#api = new Transport(options);
  }

  /** Any route of a tenant, by its method and path. A POST that might take effect twice is not repeated. */
  async call<A extends Address>(
    address: A,
    ...[given]: Record<never, never> extends Call<A> ? [Call<A>?] : [Call<A>]
  ): Promise<Called<A>> {
    const { body, ...parts } = (given ?? {}) as { body?: unknown };
    const { status, headers, json, bytes } = await this.#api.send<Route>(address, { ...parts, json: body });
    return { status, headers, body: (json ?? (status === 204 ? undefined : bytes)) as Called<A>["body"] };
  }

  me(): Promise<Result<typeof getMe>> {
    return this.#api.json<typeof getMe>("GET /me");
  }

  /** A first try that was admitted but not answered makes the result `duplicate`. Both kinds mean "admitted". */
  async ingest(envelope: Envelope): Promise<Admission> {
    const { status, json } = await this.#api.send<typeof ingest>("POST /ingest", {
      json: envelope,
      expecting: [409, 422],
    });
    return { kind: KINDS[status], ...(json as object) } as Admission;
  }

  /** From a number, a buyer and lines. Falaj fills in the rest. */
  async issue(invoice: NewInvoice): Promise<Issuance> {
    const parts = { json: invoice, expecting: [409, 422] as const };
    const { status, json } = await this.#api.send<typeof issueInvoice>("POST /invoices", parts);
    return { kind: KINDS[status], ...(json as object) } as Issuance;
  }

  ingestAsync(envelope: Envelope): Promise<Result<typeof ingestAsync>> {
    return this.#api.json<typeof ingestAsync>("POST /ingest/async", { json: envelope });
  }

  ingestFile(bytes: Uint8Array, mediaType: string, query?: FileQuery): Promise<Result<typeof ingestFile>> {
    return this.#api.json<typeof ingestFile>("POST /ingest/file", { file: { bytes, mediaType }, query });
  }

  validateInvoice(invoice: Invoice): Promise<Result<typeof validateInvoice>> {
    return this.#api.json<typeof validateInvoice>("POST /validate/invoice", { json: invoice });
  }

  validateFile(bytes: Uint8Array, mediaType: string, query?: FileQuery): Promise<Result<typeof validateFile>> {
    return this.#api.json<typeof validateFile>("POST /validate/file", { file: { bytes, mediaType }, query });
  }

  /** Fills in line amounts, the breakdown and the totals. */
  async calculate<Given extends Draft>(
    draft: Given,
  ): Promise<Given & Pick<Invoice, "lines" | "totals" | "taxBreakdown">> {
    return (await this.#api.json<typeof calculateInvoice>("POST /calculate/invoice", { json: draft })).invoice as never;
  }

  verifyParticipant(trn: string): Promise<Result<typeof verifyParticipant>> {
    return this.#api.json<typeof verifyParticipant>("GET /peppol/verify", { query: { trn } });
  }

  job(messageId: string, signal?: AbortSignal): Promise<JobStatus> {
    return this.#api.json<typeof getIngestJob>("GET /ingest/{messageId}", { params: { messageId }, signal });
  }

  /** Until the job is `done`, `invalid` or `failed`. */
  waitForJob(messageId: string, waiting: Waiting = {}): Promise<JobStatus> {
    const isFinal = ({ status }: JobStatus): boolean => status !== "queued" && status !== "processing";
    return poll(() => this.job(messageId, waiting.signal), isFinal, waiting);
  }

  async document(integrationId: string, signal?: AbortSignal): Promise<FollowedDocument> {
    const parts = { params: { integrationId }, signal };
    const document = await this.#api.json<typeof getDocument>("GET /documents/{integrationId}", parts);
    return { ...document, outcome: outcomeOf(document) };
  }

  /** Until the outcome is `compliant` or `failed`. It is still `partial` if the time ran out. */
  waitForOutcome(integrationId: string, waiting: Waiting = {}): Promise<FollowedDocument> {
    return poll(
      () => this.document(integrationId, waiting.signal),
      ({ outcome }) => outcome !== "partial",
      waiting,
    );
  }

  invoice(integrationId: string): Promise<SentInvoice> {
    return this.#api.json<typeof getDocumentInvoice>("GET /documents/{integrationId}/invoice", {
      params: { integrationId },
    });
  }

  /** The stored bytes, in their SBDH. */
  async ubl(integrationId: string): Promise<Uint8Array> {
    const parts = { params: { integrationId }, accept: "application/xml" };
    return (await this.#api.send<typeof getDocumentUbl>("GET /documents/{integrationId}/ubl", parts)).bytes;
  }

  async pdf(integrationId: string): Promise<Uint8Array> {
    const parts = { params: { integrationId }, accept: "application/pdf" };
    return (await this.#api.send<typeof getDocumentPdf>("GET /documents/{integrationId}/pdf", parts)).bytes;
  }

  async evidence(integrationId: string): Promise<Uint8Array> {
    const parts = { params: { integrationId }, accept: "application/zip" };
    return (await this.#api.send<typeof getEvidence>("GET /documents/{integrationId}/evidence", parts)).bytes;
  }

  searchPage(query: Search = {}): Promise<SearchPage> {
    return this.#api.json<typeof searchDocuments>("GET /documents", { query });
  }

  /** Every match, newest first. `limit` is the size of a page. */
  async *search(query: Omit<Search, "cursor" | "offset" | "facets"> = {}): AsyncGenerator<SearchItem> {
    let cursor: string | undefined;
    do {
      const page = await this.searchPage({ limit: 100, ...query, cursor });
      yield* page.items;
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  }

  /** Pages of events, up to the present. Keep the `nextAfter` of the last one handled, and begin there next time. */
  async *events(after = 0): AsyncGenerator<EventPage> {
    const read = (from: number): Promise<EventPage> =>
      this.#api.json<typeof listEvents>("GET /events", { query: { after: from, limit: 100 } });
    for (let page = await read(after); page.items.length > 0; page = await read(page.nextAfter)) yield page;
  }
}

/** As search has it: to have reported a rejection does not make the document good. */
function outcomeOf({ legs, rejection }: DocumentDetail): Outcome {
  if (rejection || legs.some(({ state }) => state.endsWith("_FAILED"))) return "failed";
  return legs.some(({ state }) => state === "PENDING") ? "partial" : "compliant";
}
