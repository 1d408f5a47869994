// The small apps in `apps/`, on FastAPI, NestJS, Fastify and Django. Each starts with 25 things, 10 to a page.
import path from "node:path";
import { buildSync } from "esbuild";
import { freePort, start, tempDir } from "../support.mjs";
import { answering, fromPypi, plainClient, times } from "./server.mjs";

const apps = path.join(import.meta.dirname, "apps");

/** Starts the command that `command(port)` gives, and waits for its document at the path `spec`. */
async function startApp(t, command, { spec, auth, headers }) {
  const port = String(await freePort());
  const [program, ...args] = command(port);
  const app = start(t, program, args, { PORT: port, PYTHONDONTWRITEBYTECODE: "1" }, apps);
  const baseUrl = `http://127.0.0.1:${port}`;
  await answering(app, baseUrl + spec);
  return { spec: baseUrl + spec, baseUrl, auth, plain: plainClient(baseUrl, headers), stop: app.stop };
}

export async function startFastApi(t) {
  const token = "fastapi-token-52be07";
  const command = (port) => [fromPypi("fastapi", "uvicorn"), "fastapi_app:app", "--host", "127.0.0.1", "--port", port];
  const headers = { authorization: `Bearer ${token}` };
  const server = await startApp(t, command, { spec: "/openapi.json", auth: { OAuth2PasswordBearer: token }, headers });
  const gear = (number) => ({ name: `Gear ${number}`, teeth: 10 + number, tags: number % 2 ? ["brass", "spur"] : ["brass"] });
  await times(25, (number) => server.plain.post("/api/v1/gears/", gear(number)));
  return server;
}

export async function startNestJs(t) {
  // Node cannot run decorators, so esbuild takes them out.
  const tsconfigRaw = { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } };
  const [{ text }] = buildSync({ entryPoints: [path.join(apps, "nestjs-app.ts")], tsconfigRaw, write: false }).outputFiles;
  const token = "nestjs-token-e1803c";
  const command = () => [process.execPath, "--input-type=module", "--eval", text];
  const headers = { authorization: `Bearer ${token}` };
  const server = await startApp(t, command, { spec: "/docs-json", auth: { bearer: token }, headers });
  await times(25, (number) => server.plain.post("/api/hives", { name: `Hive ${number}`, frames: number }));
  return server;
}

export async function startFastify(t) {
  const key = "fastify-key-0d77a4";
  const command = () => [process.execPath, "fastify-app.mjs"];
  const server = await startApp(t, command, { spec: "/documentation/json", auth: { apiKey: key }, headers: { "x-api-key": key } });
  await times(25, (number) => server.plain.post("/v1/lanterns", { name: `Lantern ${number}`, colour: number % 2 ? "red" : "gold" }));
  return server;
}

export async function startDjango(t) {
  const token = "Token django-token-a41f6c";
  const command = (port) => [fromPypi("django", "python"), "django_app.py", tempDir(), port];
  const server = await startApp(t, command, { spec: "/schema/", auth: { tokenAuth: token }, headers: { authorization: token } });
  await times(25, (number) => server.plain.post("/api/v1/books/", { title: `Book ${number}`, year: 1800 + number }));
  return server;
}
