import { collect, fails, matches, same } from "./expect.mjs";

const none = { json: [] };
const refused = { status: 401, json: { message: "expired" } };
const token = (access_token, expires_in = 3600) => ({ json: { access_token, expires_in } });
const oauth = { auth: { oauth: { clientId: "app", clientSecret: "s3cret word" } } };
const authorizations = async (requests) => (await requests()).map(({ headers }) => headers.authorization);
const SCHEMES = ["bearer", "basic", "headerKey", "queryKey"];

export const credentials = {
  async "each kind of credential goes where its scheme says, and only the first that is given"({ serve }) {
    const sent = async (auth) => {
      const { api, requests } = await serve([none], { auth });
      await api.locked.any();
      const [{ url, headers }] = await requests();
      return [url, headers.authorization, headers["x-key"]].filter(Boolean);
    };
    same(await sent({ queryKey: "q", bearer: "t" }), ["/any", "Bearer t"]);
    same(await sent({ basic: { username: "test", password: "123\u00a3" } }), ["/any", "Basic dGVzdDoxMjPCow=="]);
    same(await sent({ bearer: undefined, headerKey: "h\n" }), ["/any", "h"]);
    same(await sent({ queryKey: "a+b" }), ["/any?key=a%2Bb"]);
  },

  async "a scheme that the API lacks is refused"({ serve }) {
    await fails(serve([], { auth: { Bearer: "t" } }), /auth.Bearer .* basic, bearer/);
  },

  async "a function is asked again, once, when its token has expired"({ serve }) {
    const bearer = async ({ expired }) => (expired ? "new" : "old");
    const { api, requests } = await serve([refused, none, refused, refused], { auth: { bearer } });
    await api.locked.write();
    await fails(api.locked.write(), /failed with 401/);
    same(await authorizations(requests), ["Bearer old", "Bearer new", "Bearer old", "Bearer new"]);
  },

  async "a function that gives nothing leaves the call to the next credential, or to none"({ serve }) {
    const { api, requests } = await serve([none], { auth: { bearer: () => null, queryKey: "q" } });
    await api.locked.any();
    same((await requests()).map(({ url, headers }) => [url, headers.authorization]), [["/any?key=q", undefined]]);
    const alone = await serve([none], { auth: { bearer: async () => undefined } });
    await alone.api.locked.any();
    same(await authorizations(alone.requests), [undefined]);
  },

  async "a password is never sent as a token"({ serve }) {
    await fails(serve([], { auth: { bearer: { username: "ada", password: "secret" } } }), /auth.bearer takes no username/);
  },

  async "a fixed token is not sent twice"({ serve }) {
    await fails((await serve([refused], { auth: { bearer: "t" } })).api.locked.any(), /failed with 401/);
  },

  async "parallel calls share one OAuth token, and later ones reuse it"({ serve }) {
    const { api, requests } = await serve([token("one"), none, none, none, none], oauth);
    await Promise.all([api.locked.oauth(), api.locked.oauth(), api.locked.oauth()]);
    await api.locked.oauth();
    const [first] = await requests();
    same([first.url, first.body], ["/token", "grant_type=client_credentials&scope=read"]);
    same(await authorizations(requests), [`Basic ${btoa("app:s3cret%20word")}`, ...Array(4).fill("Bearer one")]);
  },

  async "parallel calls share one renewal of a refused token"({ serve }) {
    const issuer = await serve([token("one"), token("two")]);
    const good = await serve([none, none, none]);
    const stale = await serve([refused, refused, refused]);
    const route = (url, init) =>
      fetch(init.headers.authorization === "Bearer one" ? url.replace(good.baseUrl, stale.baseUrl) : url, init);
    const auth = { oauth: { ...oauth.auth.oauth, tokenUrl: `${issuer.baseUrl}/token` } };
    const { api } = await serve([], { baseUrl: good.baseUrl, fetch: route, auth });
    await Promise.all([api.locked.oauth(), api.locked.oauth(), api.locked.oauth()]);
    same([(await issuer.urls()).length, await authorizations(good.requests)], [2, Array(3).fill("Bearer two")]);
  },

  async "a token is renewed when its time is up"({ serve }) {
    const { api, urls } = await serve([token("one", 0), none, token("two"), none], oauth);
    await api.locked.oauth();
    await api.locked.oauth();
    same(await urls(), ["/token", "/oauth", "/token", "/oauth"]);
  },

  async "a token endpoint gets the client in the body if it refuses the header, and a failure is not kept"({ serve }) {
    const invalid = { status: 400, json: { error: "invalid_client", error_description: "s3cret word is wrong" } };
    const { api, requests } = await serve([invalid, invalid, token("one"), none], oauth);
    await fails(api.locked.oauth(), /token request failed with 400: \[redacted\] is wrong/);
    await api.locked.oauth();
    matches((await requests())[1].body, /&client_id=app&client_secret=s3cret%20word$/);
  },

  async "an error holds no credential"({ serve }) {
    const echo = { status: 403, headers: { "x-seen": "hush+hush" }, json: { message: "bad hush+hush or hush%2Bhush" } };
    for (const options of [{ auth: { queryKey: "hush+hush" } }, { headers: { Authorization: "token hush+hush" } }]) {
      const { api } = await serve([echo, { end: "drop" }], { ...options, retries: 0 });
      for (const error of [await fails(api.locked.any(), /403/), await fails(api.locked.any(), /^ConnectionError/)]) {
        const all = [error.stack, error.body, [...(error.headers ?? [])], error.cause?.message, { ...error.cause }];
        same(JSON.stringify(all).includes("hush"), false);
      }
    }
  },

  async "no credential follows a redirect to another origin"({ serve, elsewhere, isBrowser }) {
    for (const scheme of SCHEMES) {
      const other = await elsewhere([none]);
      const location = `${other.baseUrl}/there${scheme === "queryKey" ? "?key=hush" : ""}`;
      const { api } = await serve([{ status: 302, headers: { location } }], { auth: { [scheme]: "hush" } });
      // A browser would carry a key along, and does not say where to.
      const mustRefuse = isBrowser && scheme.endsWith("Key");
      await (mustRefuse ? fails(api.locked.any(), /redirected/) : api.locked.any());
      same(await other.urls(), mustRefuse ? [] : ["/there"]);
      same(/hush|authorization/.test(JSON.stringify(await other.requests())), false);
    }
  },

  async "credentials follow a link on the same origin, and no further"({ serve, elsewhere }) {
    for (const scheme of SCHEMES) {
      const other = await elsewhere([{ json: [3] }]);
      const page = (item, next) => ({ json: [item], headers: { link: `<${next}>; rel=next` } });
      const options = { auth: { [scheme]: "hush" }, headers: { "x-extra": "hush" } };
      const { api, requests } = await serve([page(1, "any"), page(2, `${other.baseUrl}/there`)], options);
      same(await collect(api.locked.any()), [1, 2, 3]);
      const [first, second] = (await requests()).map(({ url, headers }) => [url, headers]);
      same(second, first);
      same(/hush|authorization/.test(JSON.stringify(await other.requests())), false);
    }
  },
};
