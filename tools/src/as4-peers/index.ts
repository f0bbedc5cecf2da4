export {
  type Endpoint,
  type Phase4,
  type Phase4Options,
  type Phase4Received,
  type Phase4Sent,
  startPhase4,
} from "./phase4.ts";
export { type As4Request, buildWithPython, openWithPython, type PythonDocument } from "./python.ts";
