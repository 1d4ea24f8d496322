/** What every part of a formula has. */
export class RollTerm {
  constructor({ options = {} } = {}) {
    Object.assign(this, { options, _evaluated: false });
  }
  static SERIALIZE_ATTRIBUTES = [];

  get flavor() {
    return this.options.flavor ?? "";
  }
  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  get isDeterministic() {
    return this.dice.length === 0;
  }
  /** The rolls nested in this term, which are evaluated before it. */
  get inner() {
    return [];
  }
  get dice() {
    return this.inner.flatMap((roll) => roll.dice);
  }
  toJSON() {
    const own = this.constructor.SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(own),
    };
  }
  static fromData(data) {
    const Term = TERMS[data.class];
    if (!Term) throw new Error(`The test host does not model the roll term ${data.class}`);
    return Object.assign(new Term(structuredClone(data)), { _evaluated: data.evaluated ?? true });
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];
  constructor(data) {
    super(data);
    this.number = Number(data.number);
  }
  get expression() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];
  constructor(data) {
    super(data);
    Object.assign(this, { operator: data.operator, _evaluated: true });
  }
  get expression() {
    return ` ${this.operator} `;
  }
  get total() {
    return this.expression;
  }
}

const asRoll = (data) => (data instanceof Roll ? data : Roll.fromData(data));

export class ParentheticalTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];
  constructor(data) {
    super(data);
    Object.assign(this, { term: data.term, roll: data.roll ? asRoll(data.roll) : new Roll(data.term) });
  }
  get inner() {
    return [this.roll];
  }
  get expression() {
    return `(${this.term})`;
  }
  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];
  constructor(data) {
    super(data);
    const rolls = data.rolls?.map(asRoll) ?? data.terms.map((formula) => new Roll(formula));
    Object.assign(this, { fn: data.fn, terms: data.terms, rolls });
  }
  get inner() {
    return this.rolls;
  }
  get expression() {
    return `${this.fn}(${this.terms.join(",")})`;
  }
  get total() {
    return Math[this.fn](...this.rolls.map((roll) => roll.total));
  }
}

/** Text that is no formula. Like Foundry, the host objects only when it is evaluated. */
export class StringTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term"];
  constructor(data) {
    super(data);
    this.term = data.term;
  }
  get expression() {
    return this.term;
  }
  get total() {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
  }
}

export class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, modifiers, results, _evaluated: results.length > 0 });
  }
  get denomination() {
    return `d${this.faces}`;
  }
  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get isDeterministic() {
    return false;
  }
  get dice() {
    return [this];
  }
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  mapRandomFace(uniform) {
    return Math.ceil((1 - uniform) * this.faces);
  }
  randomFace() {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  async evaluate(options) {
    return this._throw(options);
  }

  _throw({ minimize = false, maximize = false } = {}) {
    if (this._evaluated) throw new Error("The Die has already been evaluated and is now immutable");
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const face = () => (minimize ? Math.min(1, this.faces) : maximize ? this.faces : this.randomFace());
    while (this.results.length < this.number) this.results.push({ result: face(), active: true });
    for (const modifier of this.modifiers) this._discard(modifier);
    this._evaluated = true;
    return this;
  }

  _discard(modifier) {
    const [, action, end, count] = /^([kd])([hl]?)(\d*)$/i.exec(modifier.toLowerCase()) ?? [];
    if (!action) throw new Error(`The test host does not model the dice modifier "${modifier}"`);
    const rising = this.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
    const dropsHighest = action === "k" ? end === "l" : end === "h";
    const dropped = action === "k" ? Math.max(0, rising.length - Number(count || 1)) : Number(count || 1);
    for (const result of (dropsHighest ? rising.reverse() : rising).slice(0, dropped)) {
      Object.assign(result, { active: false, discarded: true });
    }
  }
}

export class Die extends DiceTerm {}

export const TERMS = {
  RollTerm,
  DiceTerm,
  Die,
  NumericTerm,
  OperatorTerm,
  ParentheticalTerm,
  FunctionTerm,
  StringTerm,
};
