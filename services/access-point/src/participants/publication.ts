import { commonNameOf } from "@falaj/as4/pki";
import type { Api } from "@falaj/contracts";
import type { accessPointContract } from "@falaj/contracts/access-point";
import { smpPublisher } from "@falaj/peppol/as4";
import { smlClient } from "@falaj/peppol/sml";
import {
  newId,
  Queue,
  type Service,
  type ServiceContext,
  SettingsError,
  subscription,
  type Write,
} from "@falaj/platform";
import { tables } from "#tables";
import type { OwnAccessPoint } from "../access-point.ts";
import { accessPointServiceSettings as declared } from "../settings.ts";
import { conflict, Registrar } from "./registrar.ts";
import { ownIdsOf } from "./served.ts";

type Calls = Pick<Api<typeof accessPointContract>, "publish" | "register" | "moveOut" | "announceCertificate">;

/** The SMP and its entries in the SML. */
export interface Publication extends Omit<Service, "calls"> {
  readonly handlers: Calls;
}

export interface Surroundings {
  readonly zone: string;
  /** Local mode knows it only once the gateway listens. */
  readonly localGatewayUrl?: (() => string) | undefined;
  /** Trusted for the SML's TLS, in place of the system's authorities. */
  readonly smlAuthority?: string | undefined;
}

export function publicationOf(point: OwnAccessPoint, context: ServiceContext, around: Surroundings): Publication {
  const { keys, settings, reach, capabilitiesOf } = point;
  const [signer] = keys.smp.credentials;
  if (!signer) return withoutSml(async () => null, "Falaj has no SMP, since FALAJ_SMP_KEY is not set.");
  const publicUrl = publicUrlOf(point, around);
  const description = reach.isPrivate ? "Falaj, on a private test network" : "Falaj";
  const { certificate } = keys.accessPoint.credentials[0];
  const smp = smpPublisher({ signer, certificate, description, publicUrl, capabilitiesOf });
  const publish: Calls["publish"] = async (query) => (await smp(query)) ?? null;
  if (reach.isPrivate) return withoutSml(publish, "A private test network has no SML.");

  const sml = smlClient({
    url: settings.smlUrl ?? smlUrlOf(around.zone),
    smpId: settings.smpId ?? commonNameOf(signer.certificate) ?? "",
    credential: {
      key: signer.key.export({ type: "pkcs8", format: "pem" }).toString(),
      cert: signer.certificate.toString(),
    },
    ca: around.smlAuthority,
    timeoutMs: 20_000,
  });
  const registrar = new Registrar(point, sml, `${publicUrl()}/smp`);
  const changes = new Queue<string>(context, "registrations");
  const queue = (participantIds: readonly string[], requestId: string): Write => [
    tables.insertRows(
      "registrations",
      participantIds.map((participantId) => ({ participantId })),
      ["participantId"],
      { onConflict: (existing) => existing.doNothing() },
    ),
    changes.add(participantIds.map((payload) => ({ tenantId: "", id: newId(), payload, requestId }))),
  ];
  return {
    handlers: {
      publish,
      register: ({ participantId, migrationKey }) => registrar.register(participantId, migrationKey),
      moveOut: ({ participantId }) => registrar.moveOut(participantId),
      announceCertificate: ({ date }) => registrar.announceCertificate(date),
    },
    subscriptions: [
      subscription({
        name: "registrations",
        types: ["participant.registered", "participant.released"],
        apply: (tx, events) =>
          tx.write(queue([...new Set(events.map(({ data }) => data.participantId))], events[0]?.requestId ?? "")),
      }),
    ],
    workers: [
      changes.worker({
        batchSize: 1,
        isPaused: point.isPaused,
        handle: async ({ jobs }) => {
          for (const { payload } of jobs) await registrar.follow(payload);
        },
      }),
    ],
    open: () => point.db.write(queue(ownIdsOf(point.providerId, keys.seatId), newId())),
    drain: () => sml.close(),
  };
}

function withoutSml(publish: Calls["publish"], reason: string): Publication {
  const refuse = async (): Promise<ReturnType<typeof conflict>> => conflict(reason);
  return { handlers: { publish, register: refuse, moveOut: refuse, announceCertificate: refuse } };
}

function publicUrlOf(
  { settings: { publicUrl }, reach }: OwnAccessPoint,
  { localGatewayUrl }: Surroundings,
): () => string {
  if (publicUrl && (reach.isPrivate || publicUrl.startsWith("https://"))) return () => publicUrl;
  if (!publicUrl && reach.isPrivate && localGatewayUrl) return localGatewayUrl;
  throw new SettingsError(
    `${declared.publicUrl.name} must be the gateway's public HTTPS origin, for the SMP to publish.`,
  );
}

function smlUrlOf(zone: string): string {
  const [, network] = /^participant\.sml\.(prod|test)\.tech\.peppol\.org\.?$/i.exec(zone) ?? [];
  if (!network)
    throw new SettingsError(`${declared.smlUrl.name} must be set, since the zone is not one of OpenPeppol's.`);
  return `https://api.sml.${network}.tech.peppol.org/edelivery-sml`;
}
