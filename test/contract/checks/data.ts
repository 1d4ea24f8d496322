import type { Check } from "../check.ts";

export const data: Check[] = [
  {
    name: "cleaning casts, rounds, clamps and trims",
    source: "types common/data/fields.d.mts",
    steps: {
      gm: () =>
        new Actor.implementation({
          name: "A",
          type: "hero",
          system: { hp: { value: "2.6", max: 500 }, motto: " x " },
        }).toObject().system,
    },
    gives: { hp: { value: 3, max: 99 }, motto: "x", notes: "", tags: [], list: [], purse: {} },
  },
  {
    name: "keys outside the schema vanish",
    source: "types common/data/fields.d.mts",
    steps: { gm: () => "stray" in new Actor.implementation({ name: "A", type: "hero", system: { stray: 1 } }).system },
    gives: false,
    fault: /"system.stray" is not in the schema/,
  },
  {
    name: "a set is an array in source, and derived values are not source",
    source: "types common/abstract/data.d.mts",
    steps: {
      gm: () => {
        const { system } = new Actor.implementation({ name: "A", type: "hero", "system.tags": ["a"] });
        return [system.tags instanceof Set, system.toObject().tags, system.lost, "lost" in system.toObject()];
      },
    },
    gives: [true, ["a"], 5, false],
  },
  {
    name: "data is prepared in the constructor, items between base and derived data",
    source: "types client/documents/abstract/client-document.d.mts; #11053",
    steps: {
      gm: () => {
        new Actor.implementation({ name: "A", type: "hero", items: [{ name: "I", type: "thing" }] });
        return seen.prepared;
      },
    },
    gives: ["system base", "actor base", "item", "system derived", "actor derived"],
  },
  {
    name: "migrateData receives update fragments",
    source: "#14482",
    steps: {
      gm: async () => {
        const actor = await Actor.create({ name: "A", type: "hero" });
        await actor.update({ "system.slogan": "old" });
        return [seen.migrated.includes("slogan"), actor.system.motto];
      },
    },
    gives: [true, "old"],
  },
  {
    name: "objects merge, arrays are replaced whole, and dotted keys nest",
    source: "#10541, #10833, #10448",
    steps: {
      gm: async () => {
        const actor = await Actor.create({
          name: "A",
          type: "hero",
          system: { list: [{ a: 1, b: 2 }, { a: 3 }], purse: { gold: 1 } },
        });
        await actor.update({ "system.list.0.a": 9, "system.purse.silver": "2", "flags.world": { "a.b": 1 } });
        return [actor.system.list, actor.system.purse, actor.flags.world];
      },
    },
    gives: [[{ a: 9, b: 0 }], { gold: 1, silver: 2 }, { a: { b: 1 } }],
  },
  {
    name: "each version has its own way to delete and replace a key",
    source: "#11951",
    steps: {
      gm: async () => {
        const actor = await Actor.create({
          name: "A",
          type: "hero",
          system: { purse: { a: 1, b: 2 } },
          flags: { world: { x: { old: 1 }, y: 1 } },
        });
        const isV14 = game.release.generation === 14;
        await actor.update(
          isV14
            ? { "system.purse.a": _del, "flags.world.x": _replace({ fresh: 1 }) }
            : { "system.purse.-=a": null, "flags.world.==x": { fresh: 1 } },
        );
        await actor.unsetFlag("world", "y");
        return [actor.system.purse, actor.flags.world];
      },
    },
    gives: [{ b: 2 }, { x: { fresh: 1 } }],
  },
  {
    name: "an invalid update resolves undefined and changes nothing",
    source: "assumed",
    steps: {
      gm: async () => {
        const actor = await Actor.create({ name: "A", type: "hero" });
        return [await actor.update({ name: "B", "system.motto": "forbidden" }), actor.name];
      },
    },
    gives: [undefined, "A"],
    fault: /system.motto: is not a valid value/,
  },
  {
    name: "an undeclared subtype is refused",
    source: "types common/packages/sub-types.d.mts",
    steps: { gm: () => Actor.create({ name: "A", type: "dragon" }) },
    gives: undefined,
    fault: /not a valid type/,
  },
  {
    name: "a type changes only together with a replaced system",
    source: "#11951",
    steps: {
      gm: async () => {
        const actor = await Actor.create({ name: "A", type: "hero" });
        await actor.update({ type: "beast" });
        const refused = actor.type;
        await actor.update({
          type: "beast",
          ...(game.release.generation === 14 ? { system: _replace({}) } : { "==system": {} }),
        });
        return [refused, actor.type, actor.system];
      },
    },
    gives: ["hero", "beast", {}],
    fault: /only if its system is replaced/,
  },
  {
    name: "declared HTML fields are sanitised, and other strings are not",
    source: "types common/constants.d.mts; #6627",
    steps: {
      gm: async () => {
        const html = '<b data-x="1" onclick="x()">a</b><svg></svg>';
        const { system } = await Actor.create({ name: "A", type: "hero", system: { notes: html, motto: html } });
        return [system.notes, system.motto === html, (await ChatMessage.create({ content: html })).content];
      },
    },
    gives: ['<b data-x="1">a</b>', true, '<b data-x="1">a</b>'],
  },
  {
    name: "the server spells stored HTML its own way",
    source: "#7629; the very spelling is assumed",
    steps: {
      gm: async () => {
        const { system } = await Actor.create({ name: "A", type: "hero", system: { notes: "<p>&rsquo;<br></p>" } });
        return system.notes;
      },
    },
    gives: "<p>’<br /></p>",
  },
  {
    name: "an update refills a list of the source in place",
    source: "types common/data/fields.d.mts (ArrayField has its own _updateCommit); the effect is assumed",
    steps: {
      gm: async () => {
        const actor = await Actor.create({ name: "A", type: "hero", system: { list: [{ a: 1 }] } });
        const { list } = actor._source.system;
        await actor.update({ "system.list": [] });
        return list;
      },
    },
    gives: [],
  },
  {
    name: "field labels come from LOCALIZATION_PREFIXES",
    source: "types common/abstract/data.d.mts",
    steps: {
      gm: () => ["label", "fieldPath"].map((key) => CONFIG.Actor.dataModels.hero.schema.getField("hp.value")[key]),
    },
    gives: ["Hit points", "system.hp.value"],
  },
  {
    name: "mergeObject, diffObject and flattenObject treat arrays as values",
    source: "types common/utils/helpers.d.mts",
    steps: {
      gm: () => [
        foundry.utils.mergeObject({ a: { b: 1, list: [1, 2] } }, { "a.list": [3], c: 1 }, { insertKeys: false }),
        foundry.utils.diffObject({ a: { b: 1, c: [1] } }, { a: { b: 1, c: [2] } }),
        foundry.utils.flattenObject({ a: { b: [1] } }),
      ],
    },
    gives: [{ a: { b: 1, list: [3] } }, { a: { c: [2] } }, { "a.b": [1] }],
  },
];
