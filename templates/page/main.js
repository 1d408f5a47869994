// Shows the view that the URL's fragment names: `#books.get`, `#/groups/books`, `#/types/Book` or `#/releases`.
import { drawContents, markCurrent } from "./contents.js";
import { data, groupOf, operationsByCall } from "./data.js";
import { byId } from "./dom.js";
import { operationView } from "./operation.js";
import { notice, releasesView } from "./releases.js";
import { startSearch } from "./search.js";
import { withSite } from "./site.js";
import { groupView, missingView, overview, typeView, webhookView } from "./views.js";

/** @param {string} fragment */
function decoded(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/**
 * A view, and the folder of the contents that holds it.
 * @type {(fragment: string) => [view: HTMLElement | undefined, folder: string]}
 */
function route(fragment) {
  const operation = operationsByCall.get(fragment);
  if (operation) return [operationView(operation), groupOf(operation)];
  const [, kind, name] = /^\/(\w+)\/?(.*)$/su.exec(fragment) ?? [];
  if (kind === "releases") return [releasesView(), ""];
  if (kind === "groups") return [groupView(name), name];
  if (kind === "types") return [typeView(name), "/types"];
  if (kind === "webhooks") return [webhookView(name), "/webhooks"];
  return [fragment === "" || fragment === "/" ? overview() : undefined, ""];
}

function showView() {
  const fragment = decoded(location.hash.slice(1));
  const [view = missingView(fragment), key] = route(fragment);
  byId("view").replaceChildren(view);
  document.title = [...new Set([view.querySelector("h1")?.textContent, data.title])].join(" · ");
  markCurrent(key);
  scrollTo(0, history.state?.scrollY ?? 0);
}

const focusView = () => byId("view").querySelector("h1")?.focus({ preventScroll: true });

drawContents();
startSearch();
showView();
byId("notice").append(withSite(notice));
byId("skip").addEventListener("click", focusView);
addEventListener("hashchange", () => {
  showView();
  focusView();
});
// Views are drawn by script, so the browser cannot itself return to where the reader was.
history.scrollRestoration = "manual";
for (const event of ["scrollend", "click"]) addEventListener(event, () => history.replaceState({ scrollY }, ""));
