// The SDK's core, as core.rs offers it to driver.js.
declare const core: typeof import("../runtime/core/auth.js") &
  typeof import("../runtime/core/json.js") &
  typeof import("../runtime/core/oauth.js") &
  typeof import("../runtime/core/paging.js") &
  typeof import("../runtime/core/request.js") &
  typeof import("../runtime/core/values.js");
export default core;
