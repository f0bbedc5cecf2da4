import type { ReactNode } from "react";
import { useSession } from "../session/gate.tsx";
import { standInNames } from "../shell/brand.tsx";

/** Follows what a network has said, if that network was a stand-in. */
export function StandInMark({ network }: { network: string | undefined }): ReactNode {
  const { standIn } = useSession();
  const name = network === "sandbox" ? network : standIn;
  return network && name && ` · ${standInNames[name]}`;
}
