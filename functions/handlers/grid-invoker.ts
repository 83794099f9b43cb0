import { InvokeCommand, LambdaClient, type LambdaClientConfig } from "@aws-sdk/client-lambda";
import { outage } from "../engine/refusal.ts";

/** Long enough for a cold grid Lambda to prepare the largest upload; two attempts fit in the API Lambda's limit. */
const ATTEMPT_TIMEOUT_MS = 8000;

export type Invoker = (request: unknown) => Promise<unknown>;

export function createInvoker(config: LambdaClientConfig, FunctionName: string): Invoker {
  const client = new LambdaClient({
    maxAttempts: 2,
    requestHandler: { requestTimeout: ATTEMPT_TIMEOUT_MS, throwOnRequestTimeout: true },
    ...config,
  });
  return async (request) => {
    try {
      const reply = await client.send(new InvokeCommand({ FunctionName, Payload: JSON.stringify(request) }));
      const payload = reply.Payload?.transformToString() ?? "";
      // A function that throws is still an HTTP 200 to the SDK.
      if (reply.FunctionError) throw new Error(`${FunctionName} failed: ${payload.slice(0, 300)}`);
      return JSON.parse(payload);
    } catch (cause) {
      throw outage("The board generator", cause);
    }
  };
}
