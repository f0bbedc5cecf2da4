export { runTasks as default } from "./tasks.ts";
