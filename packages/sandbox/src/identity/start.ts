import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type IdentityAdmin, REALM, tokenUrlOf } from "@falaj/identity";
import { Directory } from "./directory.ts";
import { loadKeys } from "./keys.ts";
import { loadLibrary } from "./library.ts";
import { createProvider } from "./provider.ts";

export interface SandboxIdentityOptions {
  /** The provider keeps its files in the folder `identity` under this one. */
  readonly dataDir: string;
  /** 0 finds a free port. */
  readonly port: number;
  readonly audience: string;
  /** One for each console. Asked at each sign-in, because the gateway starts after its identity provider. */
  readonly consoleUrl: () => string | readonly string[];
}

export interface SandboxIdentity {
  readonly issuer: string;
  readonly tokenUrl: string;
  readonly port: number;
  readonly admin: IdentityAdmin;
  close(): Promise<void>;
}

const REALM_PATH = `/realms/${REALM}`;

/** Starts an OpenID Connect provider on loopback, with Keycloak's paths and claims. Rejects if the port is taken. */
export async function startSandboxIdentity(options: SandboxIdentityOptions): Promise<SandboxIdentity> {
  const folder = join(options.dataDir, "identity");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const [keys, library] = await Promise.all([loadKeys(join(folder, "keys.json")), loadLibrary()]);
  const directory = new Directory(join(folder, "directory.json"));

  const server = createServer().listen(options.port, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const issuer = `http://127.0.0.1:${port}${REALM_PATH}`;
  const isConsole = (url: string): boolean =>
    [options.consoleUrl()].flat().some((own) => URL.canParse(own) && originOf(own) === originOf(url));
  const provider = createProvider({ library, issuer, audience: options.audience, keys, directory, isConsole });
  server.on("request", underRealm(provider.callback()));

  async function close(): Promise<void> {
    server.close().closeAllConnections();
    await once(server, "close");
  }
  return { issuer, tokenUrl: tokenUrlOf(issuer), port, admin: directory, close };
}

/** The provider learns where it is mounted from the difference between `originalUrl` and `url`. */
function underRealm(listener: RequestListener): RequestListener {
  return (request, response) => {
    const { url = "" } = request;
    if (!url.startsWith(`${REALM_PATH}/`)) response.writeHead(404).end();
    else listener(Object.assign(request, { originalUrl: url, url: url.slice(REALM_PATH.length) }), response);
  };
}

/** People type `localhost` as often as the address that we print. */
function originOf(url: string): string | undefined {
  return URL.parse(url)?.origin.replace("//localhost:", "//127.0.0.1:");
}
