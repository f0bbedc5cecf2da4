import type { Violation } from "@falaj/invoice";
import { Stack } from "@mantine/core";
import type { ReactElement } from "react";
import { placeOf } from "../words/fields.ts";
import { eachFaultOnce, explanationOf } from "../words/findings.ts";

/** Text that the API wrote. */
export function English({ children }: { children: string }): ReactElement {
  return (
    <div>
      <bdi lang="en">{children}</bdi>
    </div>
  );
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
