/** Every part of the contract that declares a tenant's route. The client imports this as types alone. */
export * as apiClients from "@falaj/contracts/api-clients";
export * as audit from "@falaj/contracts/audit";
export * as callbacks from "@falaj/contracts/callbacks";
export * as files from "@falaj/contracts/files";
export * as gateway from "@falaj/contracts/gateway";
export * as invoices from "@falaj/contracts/invoices";
export * as ledger from "@falaj/contracts/ledger";
export * as mail from "@falaj/contracts/mail";
export * as masterData from "@falaj/contracts/master-data";
export * as network from "@falaj/contracts/network";
export * as preferences from "@falaj/contracts/preferences";
export * as reconciliation from "@falaj/contracts/reconciliation";
export * as reporting from "@falaj/contracts/reporting";
export * as review from "@falaj/contracts/review";
export * as rules from "@falaj/contracts/rules";
export * as users from "@falaj/contracts/users";
