import { EVALUATION_RULE, SCHEMA_RULE } from "@falaj/rules";

/** What a report can hold beside a pack's rules. */
export const engineCatalogue = [
  {
    id: SCHEMA_RULE,
    layer: "xsd",
    subject: "Document",
    message: "The XML is unreadable, or breaks the UBL 2.1 schema. Change the element that the finding names.",
    field: null,
  },
  {
    id: EVALUATION_RULE,
    layer: null,
    subject: "Document",
    message:
      "The official pack would stop at a value that one of its rules cannot read, such as a date with a comment inside. Change the value that the finding names.",
    field: null,
  },
] as const;
