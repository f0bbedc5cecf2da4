import { Type } from "@sinclair/typebox";
import { FileQuery, outlineFile } from "../files/index.ts";
import { route } from "../routes.ts";
import { ErrorBody } from "../schemas.ts";
import { Violations } from "../violations.ts";
import { Reconciliation } from "./schemas.ts";

const IssueDate = Type.String({ format: "date", description: "An issue date, inclusive." });

export const reconcileRegister = route({
  id: "reconcileRegister",
  method: "POST",
  path: "/reports/reconcile",
  access: "read",
  tag: "Reports",
  summary: "Compare a sales register with the sales that were issued in a period",
  description:
    "The file is read as by `POST /validate/file`, but needs no more than each number and total. Nothing is stored or issued.",
  query: Type.Object({ from: IssueDate, to: IssueDate, ...FileQuery.properties }),
  body: outlineFile.body,
  responses: { 200: Reconciliation, 422: Violations, 503: ErrorBody },
});
