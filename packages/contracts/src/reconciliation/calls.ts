import { rulePackIds } from "@falaj/invoice";
import { type Static, Type } from "@sinclair/typebox";
import { call } from "../calls.ts";
import { Spreadsheet } from "../files/index.ts";
import { MasterData } from "../master-data/index.ts";
import { OneOf, Variant } from "../schemas.ts";
import { FileRefused } from "../validator/index.ts";
import { RegisterDocument, RegisterRemarks } from "./schemas.ts";

/** Its amounts have all the decimals that the file gives. */
export const RegisterEntry = Type.Object({
  ...RegisterDocument.properties,
  /** Absent where the file does not say. */
  isCreditNote: Type.Optional(Type.Boolean()),
  /** A stated total may or may not include it. */
  rounding: Type.Optional(Type.String()),
  /** Over how many rows its VAT was added up, each rounded by itself. */
  vatRows: Type.Optional(Type.Integer()),
});
export type RegisterEntry = Static<typeof RegisterEntry>;

export const RegisterRequest = Type.Object({
  file: Spreadsheet,
  products: MasterData.properties.products,
  rulePackId: OneOf(rulePackIds),
});
export type RegisterRequest = Static<typeof RegisterRequest>;

export const Register = Variant("register", {
  entries: Type.Array(RegisterEntry),
  ...RegisterRemarks.properties,
  /** Of lines whose total was calculated, and whose price or tax category a saved product may give. */
  productCodes: Type.Array(Type.String()),
});
export type Register = Static<typeof Register>;

export const registerContract = {
  service: "validator",
  calls: {
    /** Does not scan the file. */
    readRegister: call(RegisterRequest, Type.Union([Register, FileRefused]), { deadlineMs: 300_000 }),
  },
} as const;
