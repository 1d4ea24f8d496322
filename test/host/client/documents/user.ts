import { hasPermission, isGM, PERMISSIONS, ROLES } from "../../common/permissions.ts";
import { request } from "../connection.ts";
import { ObjectField } from "../data/container-fields.ts";
import { hide } from "../data/model.ts";
import { ForcedDeletion } from "../operators.ts";
import { generation } from "../version.ts";
import { ClientDocument } from "./client-document.ts";
import { identity, image, link, name, number, stats, text } from "./schema.ts";

class UserTargets extends Set {
  get ids() {
    return [...this].map(({ id }) => id);
  }
}

export class User extends ClientDocument {
  static documentName = "User";

  static defineSchema() {
    return {
      ...identity(),
      name: name(),
      role: number(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      avatar: image(),
      character: link("Actor"),
      color: text("#888888"),
      pronouns: text(),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
      _stats: stats(),
    };
  }

  _configure(options) {
    super._configure(options);
    hide(this, { targets: new UserTargets() });
    this.active = false;
  }

  get isGM() {
    return isGM(this);
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }

  hasRole(role, { exact = false } = {}) {
    const wanted = ROLES[role] ?? role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission) {
    if (!(permission in PERMISSIONS)) throw new Error(`The test host does not model the permission ${permission}`);
    return hasPermission(this, permission);
  }

  can(action) {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const free = Array.fromRange(50, 1).find((candidate) => !this.hotbar[candidate]);
    const clear = (at) => (generation === 14 ? { [at]: new ForcedDeletion() } : { [`-=${at}`]: null });
    const moved = fromSlot && Number(fromSlot) !== Number(slot) ? clear(fromSlot) : {};
    return this.update({ hotbar: { ...moved, ...(macro ? { [slot ?? free]: macro.id } : clear(slot)) } });
  }

  async query(queryName, data, { timeout } = {}) {
    if (!(queryName in CONFIG.queries)) throw new Error(`User query "${queryName}" is not registered`);
    const answer = request("query", { userId: this.id, name: queryName, data });
    if (!timeout) return answer;
    const late = new Promise((_, reject) => setTimeout(() => reject(new Error("operation has timed out")), timeout));
    return Promise.race([answer, late]);
  }
}

export async function answerQuery({ queryId, name: queryName, data, from }) {
  try {
    const value = await CONFIG.queries[queryName](data, generation === 14 ? { user: game.users.get(from) } : {});
    await request("answer", { queryId, value });
  } catch (error) {
    await request("answer", { queryId, error: error.message });
  }
}
