// A small API for the tests of callers, approvals and the audit.
import path from "node:path";
import { mockApi, tempDir } from "../support.mjs";
import { document, jsonBody, parameter } from "./start.mjs";

const id = [parameter("path", "id", { type: "integer" }, { required: true })];
const object = (properties) => ({ type: "object", properties });
const text = { type: "string" };

export const spec = document(
  {
    "GET /orders": { name: "orders.list", parameters: [parameter("query", "owner")], reply: object({ count: { type: "integer" } }) },
    "GET /orders/{id}": { name: "orders.get", parameters: id },
    "POST /orders": {
      name: "orders.create",
      requestBody: jsonBody(object({ note: text })),
      reply: { ...object({ id: { type: "integer" }, note: text }), required: ["id", "note"] },
    },
    "DELETE /orders/{id}": { name: "orders.delete", parameters: id },
    "GET /salaries": { name: "salaries.list", reply: { $ref: "#/components/schemas/Payslip" } },
    "POST /users": { name: "users.create", requestBody: jsonBody(object({ name: text, password: text, pin: { ...text, format: "password" } })) },
    "PUT /secrets/{id}": { name: "secrets.update", parameters: id, requestBody: jsonBody(object({ data: text })) },
  },
  { components: { schemas: { Payslip: object({ grossPay: { type: "number" } }) } } },
);

/** Answers each request with what it was sent. `sent()` lists them as `METHOD /path`. */
export async function shop(answer = () => undefined) {
  const api = await mockApi(async (request) => (await answer(request)) ?? { json: { url: request.url, headers: request.headers } });
  const sent = () => api.requests.map(({ method, url }) => `${method} ${url}`);
  return { ...api, sent, flags: ["--spec", spec, "--base-url", api.url], source: { spec, "base-url": api.url } };
}

export const auditFile = () => path.join(tempDir(), "audit.jsonl");
