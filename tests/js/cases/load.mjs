// A case's files, and its values in the forms that the SDK, TypeScript and a tool take.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { readJson, root } from "../support.mjs";

const folder = path.join(root, "tests/cases");
const KEYS = new Set(["about", "operations", "error", "types", "calls", "rejectedArgs", "readOnly", "names", "typeNames", "baseUrl", "fetched"]);

function revive(_key, value) {
  if (value?.$hex !== undefined) return Uint8Array.from(Buffer.from(value.$hex, "hex"));
  if (value?.$date) return new Date(value.$date);
  if (value?.$file) return Object.assign(new File([value.$file.text], value.$file.name, value.$file), { content: value.$file.text });
  return value?.$bigint === undefined ? value : BigInt(value.$bigint);
}

/** The cases whose names contain `part`. */
export function loadCases(part = "") {
  const folders = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.filter(({ name }) => name.includes(part)).map(({ name }) => {
    const answers = JSON.parse(fs.readFileSync(path.join(folder, name, "case.json"), "utf8"), revive);
    for (const key of Object.keys(answers)) assert(KEYS.has(key), `${name}/case.json has an unknown key: ${key}`);
    return { name, spec: path.join(folder, name, "openapi.yaml"), types: [], calls: [], rejectedArgs: [], ...answers };
  });
}

/** A value as a TypeScript expression. Keys are computed, which makes `__proto__` a key like any other. */
export function toSource(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (value instanceof Uint8Array) return `Uint8Array.of(${value.join(", ")})`;
  if (value instanceof Date) return `new Date(${JSON.stringify(value)})`;
  if (value instanceof File) return `new File(${toSource([value.content])}, ${toSource(value.name)}, ${toSource({ type: value.type })})`;
  if (Array.isArray(value)) return `[${value.map(toSource).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const member = ([key, item]) => `${key === "__proto__" ? `["${key}"]` : JSON.stringify(key)}: ${toSource(item)}`;
  return `{ ${Object.entries(value).map(member).join(", ")} }`;
}

/** A value as JSON, with bytes in base64 and every digit of a long integer. */
export const toJson = (value) =>
  JSON.stringify(value, (_key, item) => {
    if (item instanceof Uint8Array) return Buffer.from(item).toString("base64");
    if (item instanceof File) return { name: item.name, type: item.type, data: Buffer.from(item.content).toString("base64") };
    return typeof item === "bigint" ? JSON.rawJSON(String(item)) : item;
  });

/** The reverse, for long integers. */
export const fromJson = (text) =>
  JSON.parse(text, (_key, item, { source }) => (/^-?\d+$/.test(source) && !Number.isSafeInteger(item) ? BigInt(source) : item));

/** Adds to a case's call the tool that makes it, its arguments under that tool's keys, and its source text. */
export function bind(call, out) {
  for (const tool of readJson(out, "mcp.json").tools) {
    const route = tool._meta["twinspec/route"];
    if (`${route.method} ${route.path}` !== call.operation) continue;
    const keys = Object.keys(tool.inputSchema.properties ?? {});
    const keyOf = (name) => (keys.includes(name) ? name : (keys.find((key) => route.args?.[key]?.name === name) ?? name));
    const entries = Object.entries(call.args).map(([name, value]) => [keyOf(name), value]);
    const args = entries.length > 0 ? Object.fromEntries(entries) : undefined;
    const source = `api.${route.call}(${args ? toSource(args) : ""})${call.all ? ".all()" : ""}`;
    return { ...call, tool, args, steps: route.call.split("."), source };
  }
  return assert.fail(`no tool is made for ${call.operation}`);
}
