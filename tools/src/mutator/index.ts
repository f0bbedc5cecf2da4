export { addInOrder, copyOf, type Draft, draft, draftOf, remove } from "./draft.ts";
export { mutator } from "./mutator.ts";
export { type Style, write } from "./write.ts";
