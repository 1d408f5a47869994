/**
 * The `Authorization` header for `user:password`. Plain ECMAScript has neither base64 nor UTF-8.
 * @param {string} text
 */
export function basicHeader(text) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const bits = encodeURIComponent(text).replace(/%(..)|./g, (ascii, hex) =>
    (hex ? parseInt(hex, 16) : ascii.charCodeAt(0)).toString(2).padStart(8, "0"),
  );
  const digits = bits.replace(/.{1,6}/g, (group) => alphabet[parseInt(group.padEnd(6, "0"), 2)]);
  return `Basic ${digits}${"=".repeat(-digits.length & 3)}`;
}
