import { Falaj } from "./falaj.ts";

export { aFolder, runFalaj, runNode } from "./command.ts";
export { Falaj, type Tenant } from "./falaj.ts";
export { type LocalProcess, startLocalProcess } from "./local-process.ts";
export { type Answer, documentPath, Session, until } from "./session.ts";

/** The product that the end-to-end suite shares. */
export function sharedFalaj(): Promise<Falaj> {
  return Falaj.at(process.env.FALAJ_TEST_CREDENTIALS ?? "");
}
