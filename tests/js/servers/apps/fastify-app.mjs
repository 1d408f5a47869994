// A festival's API, written as Fastify's manual would have it, with every default: shared schemas and no operation ids.
import { Readable } from "node:stream";
import multipart from "@fastify/multipart";
import swagger from "@fastify/swagger";
import Fastify from "fastify";

const app = Fastify();
const key = { type: "apiKey", in: "header", name: "X-API-Key" };
await app.register(swagger, {
  openapi: { info: { title: "Festival", version: "1" }, components: { securitySchemes: { apiKey: key } }, security: [{ apiKey: [] }] },
});
await app.register(multipart);

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties, required = []) => ({ type: "object", properties, required });
const content = (type, schema) => ({ content: { [type]: { schema } } });
const refusal = (statusCode, message) => Object.assign(new Error(message), { statusCode });

const fields = { name: string, colour: { type: "string", enum: ["red", "gold"] }, note: { type: "string", nullable: true } };
app.addSchema({ $id: "lantern", ...object({ id: { ...integer, readOnly: true }, ...fields }, ["name", "colour"]) });
const lantern = { $ref: "lantern#" };
const params = object({ id: integer }, ["id"]);

const [lanterns, pictures] = [new Map(), new Map()];
let lastId = 0;

function find({ params: { id } }) {
  if (!lanterns.has(id)) throw refusal(404, "No such lantern");
  return lanterns.get(id);
}

/** Adds a route under `/v1` that needs the key. */
function route(method, url, schema, handler) {
  const onRequest = async ({ headers }) => {
    if (headers["x-api-key"] !== "fastify-key-0d77a4") throw refusal(401, "Wrong key");
  };
  app.route({ method, url: `/v1${url}`, schema, onRequest, handler });
}

const page = object({ data: { type: "array", items: lantern }, nextCursor: { type: "string", nullable: true } }, ["data"]);
const querystring = object({ cursor: string, limit: { ...integer, default: 10 }, colour: fields.colour });
route("GET", "/lanterns", { querystring, response: { 200: page } }, async ({ query: { cursor = "", limit, colour } }) => {
  const after = Number(atob(cursor));
  const rest = [...lanterns.values()].filter((each) => each.id > after && (!colour || each.colour === colour));
  return { data: rest.slice(0, limit), nextCursor: rest.length > limit ? btoa(rest[limit - 1].id) : null };
});

route("POST", "/lanterns", { body: lantern, response: { 201: lantern } }, async ({ body }, reply) => {
  if ([...lanterns.values()].some(({ name }) => name === body.name)) throw refusal(409, "That name is taken");
  lanterns.set(++lastId, { id: lastId, note: null, ...body });
  return reply.code(201).send(lanterns.get(lastId));
});

route("DELETE", "/lanterns", {}, async () => lanterns.clear());
route("GET", "/lanterns/:id", { params, response: { 200: lantern } }, async (request) => find(request));
route("PATCH", "/lanterns/:id", { params, body: object(fields), response: { 200: lantern } }, async (request) =>
  Object.assign(find(request), request.body),
);
route("DELETE", "/lanterns/:id", { params }, async (request, reply) => {
  lanterns.delete(find(request).id);
  return reply.code(204).send();
});

// Fastify refuses a request that says it is JSON and has no body.
route("POST", "/lanterns/:id/light", { params }, async (request) => ({ lit: find(request).name }));

const upload = { params, consumes: ["multipart/form-data"], body: object({ file: { type: "string", format: "binary" } }) };
app.post("/v1/lanterns/:id/picture", { schema: upload, validatorCompiler: () => () => true }, async (request) => {
  const file = await request.file();
  pictures.set(Number(request.params.id), await file.toBuffer());
  return { name: file.filename, type: file.mimetype };
});

const picture = content("image/png", { type: "string", format: "binary" });
route("GET", "/lanterns/:id/picture", { params, response: { 200: picture } }, (request, reply) =>
  reply.type("image/png").send(pictures.get(request.params.id)),
);

route("GET", "/lanterns/export", { response: { 200: content("application/x-ndjson", lantern) } }, (_, reply) =>
  reply.type("application/x-ndjson").send(Readable.from([...lanterns.values()].map((each) => `${JSON.stringify(each)}\n`))),
);

const webhooks = { type: "array", items: object({ url: string, secret: string }) };
route("GET", "/webhooks", { response: { 200: webhooks } }, async () => [{ url: "https://example.com/lit", secret: "whsec_61f3b8d2" }]);

app.get("/documentation/json", { schema: { hide: true } }, async () => app.swagger());
await app.listen({ host: "127.0.0.1", port: Number(process.env.PORT) });
