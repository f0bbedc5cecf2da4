import { emirateCodes } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { flagCodes, reviewStatuses } from "../documents.ts";
import { Nullable, OneOf, Timestamp } from "../schemas.ts";

export const Review = Type.Object(
  {
    status: OneOf(reviewStatuses),
    note: Nullable(Type.String()),
    actor: Nullable(Type.String()),
    at: Nullable(Timestamp),
  },
  { title: "Review" },
);
export type Review = Static<typeof Review>;

export const Flag = Type.Object(
  {
    code: OneOf(flagCodes),
    message: Type.String(),
    detail: Type.Partial(
      Type.Object({
        integrationId: Type.String({ description: "The other document that it is about." }),
        actual: Type.String(),
        expected: Type.String(),
      }),
    ),
  },
  { title: "Flag" },
);
export type Flag = Static<typeof Flag>;

export const Emirate = OneOf(emirateCodes);

export const NewReview = Type.Object({
  status: OneOf(reviewStatuses),
  note: Type.Optional(Nullable(Type.String({ maxLength: 2000 }))),
});

export const ReviewResult = Type.Object({
  integrationId: Type.String(),
  result: OneOf(["saved", "not-found", "report-failed"], {
    description: "`report-failed`: its tax report has failed, which cannot be dismissed.",
  }),
  review: Type.Optional(Review),
});
export type ReviewResult = Static<typeof ReviewResult>;
