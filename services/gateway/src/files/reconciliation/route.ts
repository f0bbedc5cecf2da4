import { type Register, reconcileRegister, registerContract } from "@falaj/contracts/reconciliation";
import type { FileRefused } from "@falaj/contracts/validator";
import type { Gateway } from "../../gateway.ts";
import { type Served, serve } from "../../http/index.ts";
import { loadProducts } from "../../master-data/named.ts";
import { demandForwards } from "../../reports/period.ts";
import { spreadsheetOf, type Upload } from "../upload.ts";
import { heldSales } from "./held-sales.ts";
import { matchRegister } from "./match.ts";

export function reconciliationRoute(gateway: Gateway): Served {
  return serve(reconcileRegister, async (upload) => {
    const { caller, query: period } = upload;
    demandForwards(period);
    const register = await registerOf(gateway, upload);
    if (register.kind === "file-refused") return { status: 422, body: { violations: register.violations } };
    const { entries, unreadable, skipped, warnings } = register;
    const matching = matchRegister(register, await heldSales(gateway, caller, period, entries), period);
    return { status: 200, body: { ...matching, unreadable, skipped, warnings } };
  });
}

/** Few registers need saved products, and those are read a second time with them. */
async function registerOf(gateway: Gateway, upload: Upload): Promise<Register | FileRefused> {
  const { calls, db, rulePackId } = gateway;
  const { caller } = upload;
  const file = await spreadsheetOf(gateway, upload, "text/csv");
  if ("kind" in file) return file;
  const validator = calls.to(registerContract);
  const register = await validator.readRegister({ file, products: [], rulePackId }, caller);
  if (register.kind === "file-refused" || register.productCodes.length === 0) return register;
  const products = await loadProducts(db, caller.tenantId, register);
  return products.length === 0 ? register : validator.readRegister({ file, products, rulePackId }, caller);
}
