import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { callbackify, promisify } from "node:util";
import { checkTypes, checkValidations, toLowerFirst } from "dynalite/validations/index.js";
import type { Attributes } from "../../../functions/storage/items.ts";
import type { Range } from "./disk.ts";
import { DESCRIPTION, ITEMS, LOCAL_TABLE, type LocalTable, ROWS, within } from "./table.ts";

// dynalite's own server and store would crash on a failed write, write an index in three steps, and keep every
// query's iterator open for good. So only its actions are used, which are DynamoDB's rules, on a store of ours.

type Callback = (error: unknown, result?: unknown) => void;

/** How an action refuses a request. */
interface DynamoError {
  readonly statusCode?: number;
  readonly body?: object;
}

const ACTIONS = ["GetItem", "PutItem", "UpdateItem", "DeleteItem", "BatchGetItem", "BatchWriteItem", "Query", "Scan"];

function refusal(type: string, message: string): DynamoError {
  return { statusCode: 400, body: { __type: `com.amazonaws.dynamodb.v20120810#${type}`, message } };
}

function storeFor(table: LocalTable): object {
  async function* values(prefix: string, range: Range): AsyncIterable<Attributes> {
    for await (const [, value] of table.disk.entries(within(prefix, range))) yield value;
  }
  const items = {
    get: callbackify(async (key: string) => table.disk.get(ITEMS + key)),
    put: callbackify((key: string, item: Attributes) => table.save(key, item)),
    del: callbackify((key: string) => table.save(key, undefined)),
    createValueStream: (range: Range) => Readable.from(values(ITEMS, range)),
    lock(key: string, action: (release: (reply: Callback) => Callback) => void): void {
      const releasing =
        (release: () => void, reply: Callback): Callback =>
        (error, result) => {
          release();
          reply(error, result);
        };
      void table.inTurn(key, () => new Promise((release) => action((reply) => releasing(release, reply))));
    },
  };
  // A row is saved with its item.
  const later = callbackify(async () => {});
  const rows = {
    put: (_key: string, _row: Attributes, done: Callback) => later(done),
    del: (_key: string, done: Callback) => later(done),
    createValueStream: (range: Range) => Readable.from(values(ROWS, range)),
  };
  return {
    options: { maxItemSize: 400 * 1024 },
    getItemDb: () => items,
    getIndexDb: () => rows,
    getTable: (name: string, done: Callback) =>
      done(
        name === LOCAL_TABLE ? null : refusal("ResourceNotFoundException", "Requested resource not found"),
        DESCRIPTION,
      ),
  };
}

/** Answers the SDK's calls for items as DynamoDB does. A failing disk is a 500. */
export function createDynamoServer(table: LocalTable): Server {
  const store = storeFor(table);
  const load = createRequire(import.meta.url);
  const actions = new Map(
    ACTIONS.map((name) => {
      const file = toLowerFirst(name);
      const action = { run: promisify(load(`dynalite/actions/${file}`)), ...load(`dynalite/validations/${file}`) };
      return [`DynamoDB_20120810.${name}`, action];
    }),
  );
  return createServer(async (request, response) => {
    response.setHeader("content-type", "application/x-amz-json-1.0");
    try {
      const action = actions.get(String(request.headers["x-amz-target"]));
      if (!action) throw refusal("UnknownOperationException", "The local table only reads and writes items.");
      const input = checkTypes(await json(request), action.types);
      checkValidations(input, action.types, action.custom, store);
      response.end(JSON.stringify(await action.run(store, input)));
    } catch (error) {
      const { statusCode = 500, body = { __type: "InternalServerError", message: String(error) } } =
        error as DynamoError;
      response.statusCode = statusCode;
      response.end(JSON.stringify(body));
    }
  });
}
