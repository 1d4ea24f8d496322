import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { gear, scroll, weapon } from "./worlds.ts";

const [doom] = parse(readFileSync(new URL("../../packs/tables/doom.yaml", import.meta.url), "utf8")).documents;

function doomRow({ range, text: name, description, effect }) {
  const words = { name: { byLanguage: name }, label: name.en, text: { byLanguage: description } };
  return { range: [range, range], ...words, effect, item: null };
}

function scrolls(tradition: string) {
  const item = { ...scroll({ tradition }), name: `An ${tradition} scroll` };
  return { name: tradition, formula: "d10", rows: [{ range: [1, 10], name: item.name, label: "", text: "", item }] };
}

/** The real Doom table, a stand-in for each table of scrolls, and a few wares. */
export const LIBRARY = {
  tables: {
    "glog.doom": { name: "Doom", formula: doom.formula, rows: doom.rows.map(doomRow) },
    "borg.scrolls-unclean": scrolls("unclean"),
    "borg.scrolls-sacred": scrolls("sacred"),
  },
  items: {
    "Item.axe": weapon("Axe", { price: 30 }),
    "Item.arrows": gear("Arrows", { supply: "arrows", quantity: 20, price: 0.5 }),
  },
};
