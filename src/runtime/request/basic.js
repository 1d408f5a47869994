// Basic authentication.
/** @import { Secret } from "../model.js" */
import { utf8Characters } from "../values.js";

/**
 * The `Authorization` header for `user:password`.
 * @param {string} pair
 */
export function basicHeader(pair) {
  return `Basic ${btoa(utf8Characters(pair))}`;
}

/**
 * @param {string} pair `user:password`.
 * @returns {Secret[]}
 */
export function secretsInBasic(pair) {
  const [user, password = ""] = pair.split(/:(.*)/s);
  // A user's name is public and replies need it, unless it is an API key beside an empty or token password such as `X`.
  const isKey = !password || (password.length < 16 && user.length >= 16 && !user.includes("@"));
  const encoded = { value: basicHeader(pair).split(" ")[1], isEncoded: true };
  return [encoded, { value: password }, ...(isKey ? [{ value: user }] : [])];
}
