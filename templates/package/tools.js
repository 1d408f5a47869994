// The tools of mcp.json, for an agent framework, over the SDK.
import { findMaskedArgument, redactEvents, redactXml } from "../../src/runtime/secrets/texts.js";
import { FieldRedaction } from "../../src/runtime/secrets/fields.js";
import { MASK } from "../../src/runtime/secrets/known.js";
import { dig, isObject, withValue } from "../../src/runtime/values.js";

/**
 * @typedef {import("../../src/runtime/secrets/texts.js").OperationRules} Rules
 * @typedef {import("../../src/runtime/secrets/redact.js").Secrets} Secrets
 * @typedef {boolean | readonly string[] | undefined} Allowed
 * @typedef {{ on: string, off: string, lists: string[], parts: string, negatives: string[] }} Switches
 * @typedef {{ rules: Rules, switches: Switches, args: Record<string, import("zod").ZodType> }} Shared
 * @typedef {Record<string, Record<string, (args: object, options: object) => Promise<unknown> & AsyncIterable<unknown>>>} Client
 */

/**
 * @typedef {object} Definition
 * @property {string} call
 * @property {string} name
 * @property {string} description
 * @property {boolean} [writes]
 * @property {boolean} [isSecret] It exists to hand out a secret.
 * @property {boolean} [streams] It only answers with a stream.
 * @property {boolean} [givesFiles] Its replies are text or bytes, which are passed on as they are.
 * @property {string[][]} [files] The places in its arguments that take bytes.
 * @property {[string[], unknown][]} [defaults] The defaults of its arguments that would reveal secrets.
 * @property {Partial<Rules>} rules
 * @property {() => object} inputSchema
 */

/** A stream may never end, so a tool reads it only this far. */
const MAX_EVENTS = 100;
const MAX_STREAM_TIME = 10_000;

/**
 * @param {Definition[]} definitions
 * @param {Shared} shared
 * @param {Client} client
 * @param {{ writes?: Allowed, secrets?: Allowed }} [options]
 */
export function buildTools(definitions, shared, client, { writes, secrets } = {}) {
  for (const name of [writes, secrets].filter(Array.isArray).flat()) {
    if (!definitions.some(({ call }) => allows([name], call))) throw new TypeError(`${name} is neither a group nor a call`);
  }
  const offered = definitions.filter((it) => (!it.writes || allows(writes, it.call)) && (!it.isSecret || allows(secrets, it.call)));
  return offered.map((definition) => {
    const { call, name, description } = definition;
    const schemas = Object.assign(Object.create(shared.rules.schemas), definition.rules.schemas);
    const rules = allows(secrets, call) ? undefined : { ...shared.rules, ...definition.rules, schemas };
    const check = (/** @type {unknown} */ given) => checkArguments(definition, shared.args[call], given ?? {});

    /** @type {(given: unknown, options?: { abortSignal?: AbortSignal, signal?: AbortSignal }) => Promise<unknown>} */
    const execute = async (given, options) => {
      const { args, issues } = check(given);
      const reasons = issues.map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message));
      const reason = reasons.join("; ") || (rules && refusalOfSecrets(definition, shared.switches, rules, given ?? {}));
      if (reason) throw new TypeError(`${name} was not called: ${reason}`);
      try {
        const sent = /** @type {Secrets[]} */ ([]);
        const reply = await send(definition, client, args, options?.abortSignal ?? options?.signal, (each) => sent.push(each));
        const payload = asJson(sent.reduce(withoutCredentials, reply));
        return rules ? redact(payload, rules, definition) : payload;
      } catch (error) {
        throw rules ? redactedError(error, rules) : error;
      }
    };
    return { name, description, inputSchema: standardSchema(definition.inputSchema, check), execute };
  });
}

/**
 * @param {Allowed} allowed
 * @param {string} call
 */
function allows(allowed, call) {
  return Array.isArray(allowed) ? allowed.includes(call) || allowed.includes(call.split(".")[0]) : allowed === true;
}

/**
 * A JSON Schema that is also a Standard Schema, so that a framework which asks for either takes it as it is.
 * @param {() => object} jsonSchema
 * @param {(given: unknown) => { issues: unknown[] }} check
 */
function standardSchema(jsonSchema, check) {
  const validate = (/** @type {unknown} */ value) => {
    const { issues } = check(value);
    return issues.length > 0 ? { issues } : { value };
  };
  const standard = { version: 1, vendor: "twinspec", validate, jsonSchema: { input: jsonSchema, output: jsonSchema } };
  return Object.defineProperty(jsonSchema(), "~standard", { value: standard });
}

/**
 * Gives the arguments with bytes in place of base64, and what is wrong with them.
 * @param {Definition} definition
 * @param {import("zod").ZodType} schema
 * @param {unknown} given
 */
function checkArguments({ files = [] }, schema, given) {
  let args = /** @type {object} */ (given);
  for (const path of files.filter((keys) => dig(given, keys) != null)) {
    try {
      args = withValue(args, path, toBytes(dig(args, path)));
    } catch {
      return { args, issues: [{ path, message: "Invalid input: expected base64" }] };
    }
  }
  return { args, issues: schema.safeParse(args).error?.issues ?? [] };
}

/**
 * A file is its base64, or `{ name, type, data }`.
 * @param {unknown} value
 * @returns {unknown}
 */
function toBytes(value) {
  const decode = (/** @type {string} */ text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  if (Array.isArray(value)) return value.map(toBytes);
  if (typeof value === "string") return decode(value);
  if (!isObject(value) || typeof value.data !== "string") return value;
  return new File([decode(value.data)], String(value.name ?? ""), { type: String(value.type ?? "") });
}

/**
 * Why arguments cannot be sent while secrets are hidden, if they cannot.
 * @param {Definition} definition
 * @param {Switches} switches
 * @param {Rules} rules
 * @param {unknown} given
 */
function refusalOfSecrets({ defaults = [], writes }, switches, rules, given) {
  const json = JSON.stringify(asJson(given));
  const masked = json.includes(MASK) && findMaskedArgument(json, rules);
  if (masked) return `${masked} holds ${MASK}, which would replace the real secret. Leave it out, or give a new value`;

  // What a read nests are its options. What a write nests is data to store.
  /** @type {(value: unknown) => [string, unknown][]} */
  const fieldsOf = (value) =>
    Object.entries(isObject(value) ? value : {}).flatMap((field) => [field, ...(writes ? [] : fieldsOf(field[1]))]);
  const omitted = defaults.filter(([path]) => dig(given, path) == null).map(([path, value]) => [path.at(-1), value]);
  const fields = [...omitted, ...fieldsOf(given), ...fieldsOf(dig(given, ["body"]))];
  const [name] = fields.find(([key, value]) => revealsSecrets(String(key), value, switches)) ?? [];
  return name && `${name} must not ask for secrets, since they are hidden`;
}

/**
 * Whether an argument is a switch such as `include_secrets`, or a list such as `include=owner,secrets`.
 * @param {string} name
 * @param {unknown} value
 * @param {Switches} switches
 */
function revealsSecrets(name, value, { on, off, lists, parts, negatives }) {
  const matches = (/** @type {string} */ pattern, /** @type {string} */ text) =>
    RegExp(pattern).test(text.replace(/([a-z\d])(?=[A-Z])/g, "$1 ").toLowerCase().match(/[a-z\d]+/g)?.join("_") ?? "");
  if (value == null || (isObject(value) && !Array.isArray(value))) return false;
  if (lists.includes(name.replace(/[$[\]]/g, ""))) return String(value).split(",").some((part) => matches(parts, part));
  const isOn = Array.isArray(value) ? value.length > 0 : !negatives.includes(String(value).toLowerCase());
  return matches(isOn ? on : off, name);
}

/**
 * @param {Definition} definition
 * @param {Client} client
 * @param {object} args
 * @param {AbortSignal | undefined} signal
 * @param {(secrets: Secrets) => unknown} onSecrets
 */
async function send({ call, streams }, client, args, signal, onSecrets) {
  const [group, method] = call.split(".");
  if (!streams) return await client[group][method](args, { signal, onSecrets });
  const deadline = AbortSignal.timeout(MAX_STREAM_TIME);
  const events = [];
  try {
    for await (const event of client[group][method](args, { signal: AbortSignal.any([deadline, signal ?? deadline]), onSecrets })) {
      if (events.push(event) === MAX_EVENTS) break;
    }
  } catch (error) {
    if (error !== deadline.reason) throw error;
  }
  return events;
}

/**
 * An API may echo the client's credentials. The SDK leaves them in a successful reply, but a model must not see them.
 * @param {unknown} reply
 * @param {Secrets} secrets
 * @returns {unknown}
 */
function withoutCredentials(reply, secrets) {
  if (secrets.isEmpty || reply === undefined) return reply;
  if (typeof reply === "string") return secrets.maskLines(reply);
  if (!(reply instanceof Uint8Array)) return JSON.parse(secrets.maskJson(JSON.stringify(asJson(reply)), "success"));
  for (const [start, end] of secrets.findInBytes(charactersOf(reply))) reply.fill("*".charCodeAt(0), start, end);
  return reply;
}

/** @param {Uint8Array} bytes */
function charactersOf(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/**
 * A framework sends a result as JSON, so bytes become base64 and a long integer becomes its digits.
 * @param {unknown} value
 * @returns {unknown}
 */
function asJson(value) {
  if (value instanceof Uint8Array) return btoa(charactersOf(value));
  const text = JSON.stringify(value, (_, each) => (typeof each === "bigint" ? String(each) : each));
  return text === undefined ? undefined : JSON.parse(text);
}

/**
 * @param {unknown} payload
 * @param {Rules} rules
 * @param {Definition} definition
 */
function redact(payload, rules, { givesFiles }) {
  if (typeof payload !== "string") return new FieldRedaction(rules).value(payload, rules.reply);
  if (/^\s*<(?!(!doctype )?html)/i.test(payload)) return redactXml(payload, rules);
  // Servers often label JSON as text, and a stream that is read whole is text too.
  return givesFiles ? payload : redactEvents(new FieldRedaction(rules).json(payload, rules.reply), rules);
}

/**
 * An `ApiError` is made again, since its message quotes its body.
 * @param {any} error
 * @param {Rules} rules
 */
function redactedError(error, rules) {
  if (error?.name !== "ApiError") return error;
  const redaction = new FieldRedaction(rules, { isError: true });
  const headers = new Headers();
  error.headers.forEach((/** @type {string} */ value, /** @type {string} */ name) => headers.append(name, redaction.named(name, value)));
  return new error.constructor(error.operation, error.status, headers, redaction.value(error.body, rules.reply));
}
