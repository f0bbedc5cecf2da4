import { withSourceLines } from "@falaj/checking";
import { SCHEMA_RULE } from "@falaj/rules";
import { readPayload } from "@falaj/ubl/sbdh";
import { type Findings, fieldIn, placed } from "./judgement.ts";

/** A pack rule names the line of its context, and a warning none. The line to change is that of the field. */
export function placedInXml<Found extends Findings>(found: Found, bytes: Uint8Array): Found {
  const movable = [...found.violations, ...found.warnings].filter((each) => each.rule !== SCHEMA_RULE && fieldIn(each));
  const payload = movable.length > 0 ? readPayload(bytes) : undefined;
  if (payload?.kind !== "payload") return found;
  const atFields = withSourceLines(
    movable.map((each) => ({ ...each, path: fieldIn(each) })),
    payload.root,
  );
  const lines = new Map(movable.map((each, index) => [each, atFields[index]?.detail?.line]));
  return placed(found, (each) => ({ ...each, detail: { ...each.detail, line: lines.get(each) ?? each.detail?.line } }));
}
