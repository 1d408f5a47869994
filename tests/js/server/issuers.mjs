// OAuth issuers on loopback: the real oidc-provider, and one that signs whatever a test asks for.
// @ts-nocheck: the benchmark imports this file, but tests have no types.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { SignJWT, exportJWK, generateKeyPair } from "jose";
import Provider from "oidc-provider";
import { listen, mockApi } from "../support.mjs";

export async function newKey(alg = "ES256") {
  const { privateKey, publicKey } = await generateKeyPair(alg, { extractable: true });
  const kid = randomUUID();
  return { alg, kid, privateKey, jwk: { ...(await exportJWK(publicKey)), kid } };
}

/** `keys` are those that it publishes. `as(url, claims)` gives the headers of a request to `url` with such a token. */
export async function simpleIssuer() {
  const keys = [await newKey()];
  const server = await mockApi(({ url }) => {
    if (url === "/keys") return { json: { keys: [{ kty: "unheard-of" }, ...keys.map((key) => key.jwk)] } };
    return url === "/.well-known/oauth-authorization-server" ? { json: { issuer: server.url, jwks_uri: `${server.url}/keys` } } : { status: 404 };
  });
  const token = (claims, { alg, kid, privateKey } = keys[0]) =>
    new SignJWT({ iss: server.url, sub: "ada", exp: Math.floor(Date.now() / 1000) + 3600, ...claims })
      .setProtectedHeader({ alg, kid })
      .sign(privateKey);
  const as = async (aud, claims, key) => ({ authorization: `Bearer ${await token({ aud, ...claims }, key)}` });
  return { ...server, keys, token, as };
}

/** `people` has each account's claims. Whoever a sign-in names in `?login=` is let in, and consents. */
export async function oidcProvider(people) {
  const server = await listen(async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return callback(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const accountId = new URL(request.url, server.url).searchParams.get("login");
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    grant.addResourceScope(params.resource, "mcp");
    return provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
  });
  const { privateKey, kid } = await newKey("RS256");
  const provider = new Provider(server.url, {
    jwks: { keys: [{ ...(await exportJWK(privateKey)), kid }] },
    cookies: { keys: [randomUUID()] },
    scopes: ["openid", "offline_access", "mcp"],
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
    extraTokenClaims: (_, token) => people[token.accountId],
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: { getResourceServerInfo: (_, audience) => ({ scope: "mcp", audience, accessTokenFormat: "jwt" }) },
    },
  });
  const callback = provider.callback();
  return server;
}

/** Nothing listens there: the browser stops when it is sent to it. */
const CALLBACK = "http://127.0.0.1/callback";

/** Follows a sign-in's redirects as a browser would, and gives the parameters that it ends with. */
async function browse(start, login) {
  const cookies = new Map();
  let url = new URL(start);
  while (!url.href.startsWith(CALLBACK)) {
    if (url.pathname.startsWith("/interaction/")) url.searchParams.set("login", login);
    const response = await fetch(url, { redirect: "manual", headers: { cookie: [...cookies.values()].join("; ") } });
    assert(response.headers.has("location"), `${url} gave ${response.status}: ${await response.text()}`);
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    url = new URL(response.headers.get("location"), url);
  }
  return url.searchParams;
}

/** The official client, which is told only the server's URL. It finds the issuer, registers there and signs in. */
export async function signedInClient(t, url, login) {
  const kept = {};
  const keep = (name) => (value) => void (kept[name] = value);
  const authProvider = {
    redirectUrl: CALLBACK,
    clientMetadata: { client_name: "test", redirect_uris: [CALLBACK], token_endpoint_auth_method: "none" },
    clientInformation: () => kept.client,
    saveClientInformation: keep("client"),
    tokens: () => kept.tokens,
    saveTokens: keep("tokens"),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep("verifier"),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep("discovery"),
    redirectToAuthorization: keep("authorization"),
  };
  const transport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });
  const client = () => new Client({ name: "test", version: "1" });
  const refused = transport();
  await assert.rejects(client().connect(refused), UnauthorizedError);
  await refused.finishAuth(await browse(kept.authorization, login));
  const signedIn = client();
  await signedIn.connect(transport());
  t.after(() => signedIn.close());
  return Object.assign(signedIn, { token: kept.tokens.access_token });
}
