export { engineCatalogue, type RuleDescription, ruleCatalogue, rulePackId } from "./catalogue.ts";
export { validateTree, validateUbl } from "./validate.ts";
