import { pintAe104 } from "../1.0.4/index.ts";
import { revised } from "../definition.ts";
import { amountChanges } from "./amounts.ts";
import { documentChanges } from "./document.ts";
import { otherPartyChanges } from "./other-parties.ts";
import { sellerAndBuyerChanges } from "./seller-and-buyer.ts";
import { vatChanges } from "./vat.ts";

export const pintAe105 = revised(pintAe104, [
  ...documentChanges,
  ...sellerAndBuyerChanges,
  ...otherPartyChanges,
  ...amountChanges,
  ...vatChanges,
]);
