import { Piscina } from "piscina";
import { loadPack } from "./judge.ts";

export default loadPack(Piscina.workerData);
