import { MANY_TENANTS, onBehalfOf } from "../fairness/index.ts";
import { isOutage } from "../outage.ts";

interface Waiting<Input, Output> {
  readonly input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

/**
 * Turns calls that arrive together into one call of `run`, which answers each input in order. A lone call waits
 * for nothing. `run` must be atomic, or safe to repeat: after a fault its inputs are tried one by one, so that no
 * caller fails for another's input.
 */
export function batched<Input, Output>(
  run: (inputs: readonly Input[]) => Promise<readonly Output[]>,
  { size = 64, concurrency = 2 } = {},
): (input: Input) => Promise<Output> {
  const waiting: Waiting<Input, Output>[] = [];
  let running = 0;

  const answer = async (batch: readonly Waiting<Input, Output>[]): Promise<void> => {
    try {
      const outputs = await run(batch.map(({ input }) => input));
      for (const [index, { resolve }] of batch.entries()) resolve(outputs[index] as Output);
    } catch (error) {
      if (batch.length > 1 && !isOutage(error)) for (const one of batch) await answer([one]);
      else for (const { reject } of batch) reject(error);
    }
  };
  const drain = async (): Promise<void> => {
    while (waiting.length > 0) await answer(waiting.splice(0, size));
    running--;
  };

  return (input) =>
    new Promise((resolve, reject) => {
      const isFirstOfBatch = waiting.push({ input, resolve, reject }) % size === 1 % size;
      if (!isFirstOfBatch || running >= concurrency) return;
      running++;
      onBehalfOf(MANY_TENANTS, () => setImmediate(drain));
    });
}
