// Pages that are asked for by a number or an offset.
/** @import { Keys, MarkedSheet, Page, Route, Sheet, Turn, Way } from "../model.js" */
import { dig, withValue } from "../values.js";
import { toNumber } from "./hints.js";
import { miscount } from "./items.js";
import { areAlike, keyOf, marksOf, overlaps, startOfRepeat } from "./marks.js";
import { checkOpening, skipGiven, startOver } from "./opening.js";
import { chooseNext, isCounted, startsAtTop } from "./paging.js";

/**
 * Turns a page of a list that can be counted through. Its pages may overlap, even if links lead to them, so it marks their items.
 * @param {Route} route
 * @param {Page} page
 * @param {Sheet} sheet
 * @returns {Turn}
 */
export function turnWithMarks(route, page, sheet) {
  if (!route.paging?.some(isCounted)) return chooseNext(route, page, sheet);
  const { items, stated } = sheet;
  const key = page.key ?? keyOf(items);
  const marks = marksOf(items, key);
  const marked = { ...sheet, key, marks };

  // The first reply did hold the whole list if its total stays, on a page of another size or on one that only repeats it.
  // Page 1 is meant to repeat it, though.
  const isSame = stated === page.whole && String(marks) === String(page.marks);
  if (stated === page.whole && (stated !== items.length || (isSame && !page.needsWalk))) return { items: [] };

  const numbered = route.paging.find(({ by }) => by === "page");
  const isAmiss = numbered && page.link && page.afterOpening && overlaps(page.marks ?? [], marked);
  const turn = isAmiss ? startOver(numbered, page) : chooseNext(route, page, marked);
  const { next } = turn;
  if (!next) return turn;
  if (numbered && sheet.isStart && next.way?.by === "link") Object.assign(next, { key, marks, first: numbered.first, afterOpening: true });
  // A cursor is surer than a total, but a link to page 2 is not: servers send one after giving everything.
  const isUnsure = next.odds || next.afterOpening;
  next.whole = isUnsure && (!page.way || isSame) && stated > 0 && stated === items.length ? stated : undefined;
  if (next.whole && !sheet.total && next.odds !== "certain" && startsAtTop(route, page.args)) next.odds = "unlikely";
  return turn;
}

/**
 * @param {Way} way
 * @param {Page} page
 * @param {MarkedSheet} sheet
 * @param {boolean | undefined} flag Whether more pages remain, if a flag in the reply says.
 * @param {boolean} ended Another way has said that this is the last page, so only a count can overrule it.
 * @returns {Turn}
 */
export function turnByCount(way, page, sheet, flag, ended) {
  const arg = /** @type {Keys} */ (way.arg);
  const asked = toNumber(dig(page.args, arg));
  const known = !page.way ? begin(way, page, sheet, asked) : page.afterOpening ? checkOpening(way, page, sheet, asked) : page;
  if ("items" in known) return known;
  const { items, next, error } = takeNew(known, sheet);
  if (!next) return { items, error };

  const { first, start = 0, count = 0, total = NaN, isMidway } = next;
  const { length } = sheet.items;
  const isOpening = !page.way && !(asked > 0);
  const current = isOpening ? (first ?? 0) : asked;
  const following = current + (way.by === "page" ? 1 : length);
  const pages = toNumber(dig(sheet.data, way.pages));
  const stated = flag ?? (pages > 0 ? (isOpening ? 1 : following - (first ?? 1)) < pages : undefined);
  const isShort = !isMidway && start + count < total;
  const isOpen = stated === undefined && (total >= count ? isMidway && count < total : !ended && dig(sheet.data, way.more) !== null);
  const isCertain = Boolean(stated || isShort || next.given?.length);

  // Items that are alike could hide a repeat, so after them the walk goes on to the very end, to check the total.
  if (!stated && !(length > 0 && (isCertain || isOpen || (next.hadAlike && start + count === total)))) {
    return { items, error: isShort ? miscount(total, start + count) : undefined };
  }
  if (following === current) return { items, error: "the API gave no items, but has more" };
  return {
    items,
    next: {
      ...next,
      args: withValue(page.args, arg, following),
      way,
      afterOpening: isOpening && length > 0,
      mayBePastEnd: !isCertain,
      needsWalk: Boolean(next.given?.length) || (isOpening && way.by === "page" && first === undefined),
      odds: isCertain ? "certain" : start + count >= total ? "unlikely" : "possible",
    },
  };
}

/**
 * Where in the list a walk starts. Nothing says how many items come before a page that the caller has chosen, but there
 * are at least as many on each as on this one.
 * @param {Way} way
 * @param {Page} page
 * @param {MarkedSheet} sheet
 * @param {number} asked
 * @returns {Page}
 */
function begin(way, { args }, { data, items }, asked) {
  const echoed = toNumber(dig(data, way.from));
  const first = way.first ?? (!(asked > 0) && (echoed === 0 || echoed === 1) ? echoed : undefined);
  if (!(asked > 0) || asked === first) return { args, first, start: 0 };
  if (way.by === "offset") return { args, first, start: asked - (first ?? 0) };
  return { args, first, start: (asked - (first ?? 1)) * items.length, isMidway: true };
}

/**
 * Gives a page's new items, and what the walk knows after them unless it has to stop.
 * @param {Page} page
 * @param {MarkedSheet} sheet
 * @returns {Turn}
 */
function takeNew(page, sheet) {
  const { items, marks, key } = sheet;
  const { start = 0, size = 0, total: promised = NaN, marks: before = [], head = [], isMidway } = page;
  const count = (page.count ?? 0) + items.length;
  // A total below what has already come does not count the whole list. One that has fallen may hide a skipped item.
  const total = sheet.total >= count && !(sheet.total < promised) ? sheet.total : page.total;

  // Past the end, some servers give the last page again, and some the first.
  const isAlike = areAlike(marks);
  const isRepeat = items.length > 0 && (String(marks) === String(before) || (!total && startOfRepeat(head, sheet) === 0));
  if (isRepeat && !isAlike && page.mayBePastEnd && before.length < size) return { items: [] };
  // Items that are all alike may truly fill two pages, if the total has room for them.
  if (isRepeat && !(isAlike && !isMidway && start + count <= promised)) {
    return { items: [], error: "the API gave the same items" };
  }
  if (count > promised && sheet.total === promised) return { items: [], error: miscount(promised, count) };

  const replayed = skipGiven(page, sheet);
  if (!replayed) return { items: [], error: "its pages disagree with its first reply" };
  // Each item that is added at the top of the list pushes one that has been given onto this page.
  const pushed = key && sheet.total > promised ? marks.indexOf(before.at(-1) ?? NaN) + 1 : 0;
  return {
    items: items.slice(Math.max(replayed.skipped, pushed)),
    next: {
      ...page,
      count,
      total,
      key,
      marks,
      given: replayed.given,
      size: Math.max(size, items.length),
      head: page.head ?? marks.slice(0, 3),
      hadAlike: page.hadAlike || isAlike,
    },
  };
}
