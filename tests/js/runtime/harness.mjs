// Runs scenarios on any platform, so it uses nothing of Node's.
import { calls } from "./calls.mjs";
import { credentials } from "./credentials.mjs";
import { paging } from "./paging.mjs";
import { streams } from "./streams.mjs";

export const scenarios = { ...calls, ...credentials, ...paging, ...streams };

/** Gives each scenario's failure, or `null`, by name. `home` and `abroad` are two scripted servers. */
export async function runAll(sdk, home, abroad) {
  const outcomes = {};
  for (const [name, scenario] of Object.entries(scenarios)) {
    /** A client of a server that gives these replies, which may be a function of its URL. */
    const serve = async (replies, options, origin = home) => {
      const baseUrl = `${origin}/${crypto.randomUUID()}`;
      const body = JSON.stringify(typeof replies === "function" ? replies(baseUrl) : replies);
      await (await fetch(baseUrl, { method: "PUT", body })).text();
      const requests = async () => (await fetch(baseUrl)).json();
      const urls = async () => (await requests()).map(({ url }) => url);
      return { api: sdk.createClient({ baseUrl, ...options }), baseUrl, requests, urls };
    };
    const elsewhere = (replies) => serve(replies, {}, abroad);
    outcomes[name] = await scenario({ serve, elsewhere, sdk, isBrowser: "document" in globalThis }).then(
      () => null,
      (error) => `${error}\n${error?.stack}`,
    );
  }
  return outcomes;
}
