/** @import { Request } from "../model.js" */
import { addQuery } from "./message.js";
import { percentEncode } from "./styles.js";

/**
 * Leaves an API key in the query once, or not at all if the request has left the API's origin.
 * A redirect or a link may have copied it from the request before.
 * @type {(request: Request, name: string, key: string) => void}
 */
export const setQueryKey = (request, name, key) => {
  const pair = `${percentEncode(name)}=${percentEncode(key)}`;
  const [path, query = ""] = request.url.split(/\?(.*)/s);
  request.url = path;
  for (const each of query.split("&")) {
    if (each !== pair && each !== `${name}=${key}`) addQuery(request, each);
  }
  if (!request.foreign) addQuery(request, pair);
  request.confidential = true;
};
