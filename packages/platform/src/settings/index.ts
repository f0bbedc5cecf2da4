export * from "./forms.ts";
export * from "./gateway-addresses.ts";
export * from "./setting.ts";
export * from "./settings.ts";
