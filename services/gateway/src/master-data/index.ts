export { checkMapping, checkPartner, checkProduct, checkProfile, type Verdict, without } from "./check.ts";
