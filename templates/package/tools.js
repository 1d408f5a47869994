// The tools of mcp.json, for an agent framework, over the SDK.
import { fileFromJson } from "../../src/runtime/files.js";
import { findMaskedArgument, redactEvents, redactXml } from "../../src/runtime/secrets/texts.js";
import { FieldRedaction } from "../../src/runtime/secrets/fields.js";
import { MASK } from "../../src/runtime/secrets/known.js";
import { revealingArgument } from "../../src/runtime/secrets/switches.js";
import { dig, withValue } from "../../src/runtime/values.js";

/**
 * @typedef {import("../../src/runtime/secrets/texts.js").OperationRules} Rules
 * @typedef {import("../../src/runtime/secrets/redact.js").Secrets} Secrets
 * @typedef {boolean | readonly string[] | undefined} Allowed
 * @typedef {import("../../src/runtime/secrets/switches.js").Switches} Switches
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
        const payload = toPayload(reply, sent);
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
  // What is not written as a file is left for the schema to judge.
  /** @type {(value: any) => unknown} */
  const decode = (value) => (Array.isArray(value) ? value.map(decode) : typeof (value?.data ?? value) === "string" ? fileFromJson(value) : value);
  let args = /** @type {object} */ (given);
  for (const path of files.filter((keys) => dig(given, keys) != null)) {
    try {
      args = withValue(args, path, decode(dig(args, path)));
    } catch {
      return { args, issues: [{ path, message: "Invalid input: expected base64" }] };
    }
  }
  return { args, issues: schema.safeParse(args).error?.issues ?? [] };
}

/**
 * Why arguments cannot be sent while secrets are hidden, if they cannot.
 * @param {Definition} definition
 * @param {Switches} switches
 * @param {Rules} rules
 * @param {unknown} given
 */
function refusalOfSecrets(definition, switches, rules, given) {
  const json = jsonOf(given);
  const masked = json.includes(MASK) && findMaskedArgument(json, rules);
  if (masked) return `${masked} holds ${MASK}, which would replace the real secret. Leave it out, or give a new value`;
  const name = revealingArgument(given, definition, switches);
  return name && `${name} must not ask for secrets, since they are hidden`;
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
 * A reply as JSON data, which is how a framework sends it on. An API may echo the client's credentials: the SDK leaves them
 * in a successful reply, but a model must not see them.
 * @param {unknown} reply
 * @param {Secrets[]} sent Those of each request.
 * @returns {unknown}
 */
function toPayload(reply, sent) {
  if (reply === undefined) return reply;
  if (typeof reply === "string") return sent.reduce((text, secrets) => secrets.maskLines(text), reply);
  if (!(reply instanceof Uint8Array)) return JSON.parse(sent.reduce((json, secrets) => secrets.maskJson(json, "success"), jsonOf(reply)));
  for (const secrets of sent.filter(({ isEmpty }) => !isEmpty)) {
    for (const [start, end] of secrets.findInBytes(charactersOf(reply))) reply.fill("*".charCodeAt(0), start, end);
  }
  return btoa(charactersOf(reply));
}

/**
 * JSON in which a long integer is a string of its digits.
 * @param {unknown} value
 */
function jsonOf(value) {
  return JSON.stringify(value, (_, each) => (typeof each === "bigint" ? String(each) : each));
}

/** @param {Uint8Array} bytes */
function charactersOf(bytes) {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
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
