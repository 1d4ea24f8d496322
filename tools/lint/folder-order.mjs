import { dirname, relative, resolve, sep } from "node:path";

/** The folders of `src`. Each imports only from those before it, and files directly in `src` come last. */
const ORDER = [
  "rules",
  "importers",
  "ledger",
  "compat",
  "settings",
  "data",
  "content",
  "creation",
  "engine",
  "documents",
  "apps",
  "hooks",
];
const RULE_SETS = ["borg", "glog"];

/** Matches the path in static, dynamic and type imports, and in re-exports. */
const IMPORTED_PATH = "Literal.source";

/**
 * @param {string[]} path
 * @returns {number} -1 in a folder that the order does not name
 */
function rankOf([, folder = "", ...rest]) {
  return rest.length === 0 ? ORDER.length : ORDER.indexOf(folder);
}

/**
 * @param {string[]} from the importing file's path from the project's root
 * @param {string[]} to the imported file's
 * @returns {string | undefined} why the import is not allowed
 */
function objection(from, to) {
  if (to[0] === "test" || to[0] === "tools") return `src must not import from ${to[0]}.`;
  if (to[0] !== "src") return undefined;
  const unplaced = [from, to].find((path) => rankOf(path) < 0);
  if (unplaced) return `src/${unplaced[1]} has no place in the folder order (tools/lint/folder-order.mjs).`;
  if (rankOf(to) > rankOf(from)) return `src/${from[1]} must not import from src/${to[1]}, which comes after it.`;
  const crossesIntoRuleSet = from[1] === "rules" && RULE_SETS.includes(to[2] ?? "") && from[2] !== to[2];
  const joinsRuleSets = from.length === 3 || from[2] === "actions";
  return crossesIntoRuleSet && !joinsRuleSets ? `rules/${from[2]} must not import from rules/${to[2]}.` : undefined;
}

/**
 * @param {string} root the project's folder
 * @returns {import("eslint").Rule.RuleModule}
 */
export function folderOrder(root) {
  /** @type {(path: string) => string[]} */
  const partsOf = (path) => relative(root, path).split(sep);
  return {
    meta: { type: "problem", schema: [] },
    create: (context) => ({
      /** @param {import("estree").Literal} node */
      [IMPORTED_PATH](node) {
        const source = String(node.value);
        if (!source.startsWith(".")) return;
        const message = objection(partsOf(context.filename), partsOf(resolve(dirname(context.filename), source)));
        if (message) context.report({ node, message });
      },
    }),
  };
}
