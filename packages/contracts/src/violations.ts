import type { Violation as OwnViolation } from "@falaj/invoice";
import type { Report as PackReport } from "@falaj/rules";
import { Type } from "@sinclair/typebox";
import { OneOf } from "./schemas.ts";

const Detail = Type.Object(
  {
    field: Type.Optional(Type.String({ description: "The field to change, such as `lines[2].netAmount`." })),
    line: Type.Optional(Type.Integer({ description: "The line in an uploaded XML document." })),
    row: Type.Optional(Type.Integer({ description: "The row as a spreadsheet shows it." })),
    column: Type.Optional(Type.String()),
    expected: Type.Optional(Type.String()),
    actual: Type.Optional(Type.String()),
    newIn: Type.Optional(
      Type.String({ description: "The rule pack that first refuses this: the one before did not." }),
    ),
  },
  { additionalProperties: true },
);

const violation = {
  rule: Type.String({ description: "A stable code to branch on. `GET /rules/{id}` explains it." }),
  path: Type.String({ description: "A dotted field for Falaj's own rules, an XPath for the rule pack's." }),
  message: Type.String(),
  detail: Type.Optional(Detail),
};

export const Violation = Type.Unsafe<OwnViolation>(Type.Object(violation, { title: "Violation" }));

export const Violations = Type.Object(
  { violations: Type.Array(Violation), warnings: Type.Optional(Type.Array(Violation)) },
  { title: "Violations" },
);

const Layer = OneOf(["xsd", "pint", "pint-ae"]);

export const Finding = Type.Unsafe<PackReport["findings"][number]>(
  Type.Object({ ...violation, severity: Type.String(), layer: Layer }, { title: "Finding" }),
);

export const Report = Type.Unsafe<PackReport>(
  Type.Object(
    {
      rulePackId: Type.String(),
      valid: Type.Boolean(),
      layers: Type.Array(Type.Object({ id: Layer, valid: Type.Boolean() })),
      findings: Type.Array(Finding),
    },
    { title: "Report" },
  ),
);
