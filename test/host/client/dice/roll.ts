import { getProperty } from "../../common/objects.ts";
import { applyMode, MODE_OPTION, modeIn, MODES } from "../documents/message-modes.ts";
import { utils } from "../utils.ts";
import { parse, totalOf } from "./parse.ts";
import { DiceTerm, OperatorTerm, RollTerm } from "./terms.ts";

/** While `held` is a pending promise, interactive rolls wait, as they do for someone entering physical dice. */
export const physicalDice = { held: null };

export class Roll {
  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    Object.assign(this, {
      data,
      options,
      terms: this.constructor.parse(formula, data),
      _evaluated: false,
      _total: undefined,
    });
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (whole, path) => String(getProperty(data, path) ?? missing ?? whole).trim());
  }

  static parse(formula, data) {
    return parse(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static validate(formula) {
    try {
      return new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true }).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms, options = {}) {
    const states = new Set(terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
    if (states.size > 1) throw new Error("The terms of a Roll must be either all evaluated, or none");
    const roll = Object.assign(new this("", {}, options), { terms });
    return states.has(true) ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }

  static fromData(data) {
    const cls = data.class ? CONFIG.Dice.rolls.find(({ name }) => name === data.class) : this;
    if (!cls) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new cls(data.formula, {}, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(JSON.parse(JSON.stringify(term))));
    return (data.evaluated ?? true) ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .replace(/\s+/g, " ")
      .trim();
  }
  get result() {
    return this.terms
      .map((term) => term.total)
      .join("")
      .trim();
  }
  get total() {
    return this._total;
  }
  get dice() {
    return this.terms.flatMap((term) => term.dice);
  }
  get isDeterministic() {
    return this.dice.length === 0;
  }

  async evaluate({ allowInteractive = true, ...options } = {}) {
    this._begin();
    const isThrown = !this.isDeterministic && !options.minimize && !options.maximize;
    await (allowInteractive && isThrown ? physicalDice.held : null);
    return this._finish(options);
  }

  evaluateSync(options = {}) {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }
    this._begin();
    return this._finish(options);
  }

  _begin() {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    this._evaluated = true;
  }

  _finish(options) {
    for (const term of this.terms) {
      for (const roll of term.inner) roll._finish(options);
      if (term instanceof DiceTerm && !term._evaluated) term._throw(options);
      term._evaluated = true;
    }
    const total = totalOf(this.terms);
    if (!Number.isFinite(total)) throw new Error(`The formula "${this.formula}" did not produce a number`);
    return Object.assign(this, { _evaluated: true, _total: total });
  }

  roll(options) {
    return this.evaluate(options);
  }
  clone() {
    return new this.constructor(this.formula, this.data, this.options);
  }
  reroll(options) {
    return this.clone().evaluate(options);
  }

  async render({ isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    const [formula, total] = isPrivate ? ["???", "?"] : [utils.escapeHTML(this.formula), this.total];
    return `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`;
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    const mode = modeIn(options) ?? game.settings.get("core", MODE_OPTION);
    if (!this._evaluated) await this.evaluate({ allowInteractive: MODES[mode] !== "blind" });
    const cls = CONFIG.ChatMessage.documentClass;
    const message = applyMode({ content: String(this.total), ...data, rolls: [this] }, mode);
    return create ? cls.create(message) : new cls(message).toObject();
  }

  toJSON() {
    const { options, formula, total } = this;
    const terms = JSON.parse(JSON.stringify(this.terms));
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: this._evaluated };
  }
}
