const item = (_id, type, name, system = {}) => ({ _id, type, name, img: "systems/morkborg/icons/thing.png", system });

/** An invented character, in the shape that the `morkborg` system exports. */
export const pilgrim = () => ({
  name: "Ulla Tallow",
  type: "character",
  img: "systems/morkborg/icons/character.png",
  _stats: { systemId: "morkborg" },
  system: {
    abilities: { strength: { value: -1 }, agility: { value: "2" }, presence: { value: 3 }, toughness: { value: 0 } },
    hp: { value: 3, max: 6 },
    omens: { value: 1, max: 0 },
    powerUses: { value: 4, max: 0 },
    silver: 55,
    description: "<p>Sells <b>wicks</b> &amp; lies.</p><section class='secret'><p>Owes [[1d6]] teeth.</p></section>",
    miseries: "two",
  },
  items: [
    item("bow", "weapon", "Yew stave", {
      damageDie: "1d6",
      weaponType: "ranged",
      handed: "2",
      usesAmmo: true,
      ammoId: "ammo",
    }),
    item("ammo", "ammo", "Barbed arrows", { quantity: 12, carryWeight: 0.25 }),
    item("sack", "container", "Sack", { capacity: 10, items: ["ammo", "pouch", "lost"] }),
    item("pouch", "container", "Pouch", { capacity: 2, items: ["slab"], carried: false }),
    item("slab", "scroll", "Clay slab", { scrollType: "tablet" }),
    item("coat", "armor", "Ring coat", { tier: { value: "1", max: "2" }, equipped: true, price: 90 }),
    item("knack", "feat", "Candle sense", { description: "Smells wax.", rollMacro: "globalThis.ran = true" }),
    item("class", "class", "Chandler", { omenDie: "1d4" }),
  ],
});
