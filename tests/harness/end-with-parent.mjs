// Loaded into a product that a test starts. A test that timed out, or a runner that was killed, stops nothing itself.
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.channel?.unref();
}
