/* global foundry, Hooks, CONFIG, Actor */
const { api, apps, sheets } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, integer: true, initial: 8 });
    return { hp: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() };
  }
}

function count() {
  this.clicks++;
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    position: { width: 640 },
    form: { submitOnChange: true },
    actions: { count },
  };
  static PARTS = { body: { template: "systems/ui-system/sheet.hbs" } };
  static TABS = { primary: { tabs: [{ id: "main" }, { id: "notes" }], initial: "main", labelPrefix: "UI" } };
  clicks = 0;
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  apps.DocumentSheetConfig.registerSheet(Actor, "ui-system", HeroSheet, { types: ["hero"], makeDefault: true });
});
