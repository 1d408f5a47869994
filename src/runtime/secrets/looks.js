// Whether a value looks like a secret.
/** @import { FieldLevel } from "../model.js" */
import { MASK, isDistinctive } from "./known.js";

/** Numbers, dates, URLs, file paths and the addresses on a blockchain. */
const ORDINARY = /^([\d.,:TZ+-]+|0x[\da-fA-F]+|(\w+:\/)?\/[a-z].*)$/;
/** What stands in for a secret: a mask, or a reference such as `${DB_PASSWORD}` or `{{ secrets.token }}`. */
const STAND_IN = /^(Bearer |Basic |[Tt]oken )?([*•●\s]*|\[redacted\]|\$\{\w+\}|\$?\{\{ *[\w.-]+ *\}\})$/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/**
 * @param {string} text
 * @param {FieldLevel | undefined} level How sure its field's name and schema make it.
 * @param {boolean} isError
 */
export function looksSecret(text, level, isError) {
  if ((level !== "possible" && level !== "likely" && level !== "certain") || STAND_IN.test(text)) return false;
  if (level === "possible") return isAuthorization(text) || looksRandom(text);
  if (level === "certain" && !isError) return true;
  if (isAuthorization(text)) return true;
  const isProse = /\s/.test(text.replaceAll("; ", ""));
  // A language model's token may be a word such as `BigDecimal`, or a row of dashes.
  const isWord = /^(\p{L}{1,15}|[^\p{L}\d]+)$/u.test(text);
  return !isProse && !isWord && isDistinctive(text) && !ORDINARY.test(text);
}

/** @param {string} text */
function isAuthorization(text) {
  return /^(bearer|basic|token) \S*[^a-z\s]\S*$/i.test(text) || /^Bearer \S+$/.test(text);
}

/**
 * Whether text is long, and changes between letters and digits or cases more often than a name would.
 * @param {string} text
 */
function looksRandom(text) {
  if (!/^[\w+/=.-]{20,}$/.test(text) || UUID.test(text) || ORDINARY.test(text)) return false;
  return (text.slice(0, 200).match(/\d[a-zA-Z]|[a-z][A-Z]{2}/g) ?? []).length >= 3;
}

/**
 * Masks the password in text that is a URL, such as `postgres://app:password@db/shop`, or a connection string, such as
 * `Server=db;Password=password`.
 * @param {string} text
 */
export function maskPassword(text) {
  if (/^[\w ]{1,40}=[^;\n]*;/.test(text)) return text.replace(/((?:^|; ?)(?:password|pwd|accountkey)=)(?!\*+(?:;|$))[^;]+/gi, `$1${MASK}`);
  return text.replace(/^([\w+:.-]{1,40}:\/\/[^\s/:@]*:)(?!\*+@)[^\s/@]+(?=@\S+$)/, `$1${MASK}`);
}
