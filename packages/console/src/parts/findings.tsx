import type { Violation } from "@falaj/invoice";
import { Stack } from "@mantine/core";
import { createContext, type ReactElement, use } from "react";
import { placeOf } from "../words/fields.ts";
import { eachFaultOnce, explanationOf } from "../words/findings.ts";
import { forPeople, ownWordsFor } from "../words/messages.ts";

/** An operator needs the settings, routes and hosts that a message names. */
export const Verbatim = createContext(false);

/** Text that the API wrote: in the reader's language where we have words for it, and never a programmer's. */
export function English({ children }: { children: string }): ReactElement {
  if (use(Verbatim)) {
    return (
      <div>
        <bdi lang="en">{children}</bdi>
      </div>
    );
  }
  return <div>{ownWordsFor(children) ?? <bdi lang="en">{forPeople(children)}</bdi>}</div>;
}

export function Explained({ finding }: { finding: Violation }): ReactElement {
  const { plain, english } = explanationOf(finding);
  return (
    <div>
      {plain}
      {english && <English>{english}</English>}
    </div>
  );
}

export function Findings({ findings }: { findings: readonly Violation[] }): ReactElement {
  return (
    <Stack component="ul" gap="xs" m={0} p={0} style={{ listStyle: "none" }}>
      {eachFaultOnce(findings).map((finding) => (
        <li key={`${finding.rule} ${finding.path} ${finding.message}`}>
          <b>{placeOf(finding)}</b>
          <Explained finding={finding} />
        </li>
      ))}
    </Stack>
  );
}
