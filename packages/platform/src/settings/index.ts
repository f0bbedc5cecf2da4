export * from "./forms.ts";
export * from "./setting.ts";
export * from "./settings.ts";
