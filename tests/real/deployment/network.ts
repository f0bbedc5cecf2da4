import type { ServiceName } from "@falaj/contracts";
import type { Environment } from "@falaj/platform";
import { MEMBERS, settingsOf } from "@falaj/sandbox/test-network";

/** A private test network, which a deployment joins as its member "seller". */
export interface TestNetwork {
  readonly pkiFolder: string;
  readonly smpUrl: string;
  /** Where the others reach the deployment. */
  readonly publicUrl: string;
}

/** As in docker-compose.yml, only the access point gets the PEM files. All get the test SMP, so none asks DNS. */
export function testNetworkSettings(service: ServiceName, { pkiFolder, smpUrl, publicUrl }: TestNetwork): Environment {
  const own = Object.entries(settingsOf("seller", pkiFolder, smpUrl)).filter(
    ([name]) => service === "access-point" || !name.endsWith("_FILE"),
  );
  return { ...Object.fromEntries(own), FALAJ_PROVIDER_ID: `0242:${MEMBERS.seller}`, FALAJ_PUBLIC_URL: publicUrl };
}
