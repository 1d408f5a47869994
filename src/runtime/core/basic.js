/**
 * The `Authorization` header for `user:password`, in UTF-8.
 * @type {(text: string) => string}
 */
export const basicHeader = (text) => `Basic ${btoa(unescape(encodeURIComponent(text)))}`;
