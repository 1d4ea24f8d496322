import type { Check } from "../check.ts";

export const world: Check[] = [
  {
    name: "the log's updateMessage posts a message that its user may not see",
    source: "#14429",
    steps: {
      gm: async () => (await ChatMessage.create({ content: "x", whisper: [game.user.id] })).id,
      player1: async (id) => {
        const isShown = () => document.querySelector(`#chat [data-message-id="${id}"]`) !== null;
        const before = isShown();
        await ui.chat.updateMessage(game.messages.get(id));
        return [before, isShown()];
      },
    },
    gives: [false, true],
  },
  {
    name: "start-up hooks fire in order, with no translations in init",
    source: "types client/hooks.d.mts",
    steps: { gm: () => seen.startup },
    gives: [
      ["init", false],
      ["i18nInit", true],
      ["setup", true],
      ["ready", true],
    ],
  },
  {
    name: "an error in one hook does not stop the next",
    source: "types client/hooks.d.mts",
    steps: {
      gm: () => {
        Hooks.once("contract", () => JSON.parse("oops"));
        Hooks.once("contract", () => seen.other.push("ran"));
        return Hooks.callAll("contract") && seen.other;
      },
    },
    gives: ["ran"],
    fault: /SyntaxError/,
  },
  {
    name: "format fills slots, and a missing key gives itself",
    source: "types client/helpers/localization.d.mts",
    steps: {
      gm: () => [game.i18n.format("CONTRACT.Greeting", { name: "Ann" }), game.i18n.localize("CONTRACT.Absent")],
    },
    gives: ["Hello, Ann", "CONTRACT.Absent"],
    fault: /CONTRACT.Absent is missing/,
  },
  {
    name: "world settings and time reach every client, and client settings stay",
    source: "types client/helpers/client-settings.d.mts, client/helpers/time.d.mts",
    steps: {
      gm: async () => {
        await game.settings.set("contract", "world", "2");
        await game.settings.set("contract", "client", 3);
        await game.time.advance(-60);
      },
      player1: () => [seen.other, game.settings.get("contract", "client")],
    },
    gives: [[2, -60], 1],
  },
  {
    name: "a player changes no world setting or time, and an unregistered setting throws",
    source: "types common/constants.d.mts; the throw is assumed",
    steps: {
      player1: async () => {
        const attempts = [
          game.settings.set("contract", "world", 9),
          game.time.advance(1),
          game.settings.set("contract", "absent", 1),
        ];
        return (await Promise.allSettled(attempts)).map(({ status }) => status);
      },
    },
    gives: ["rejected", "rejected", "rejected"],
  },
  {
    name: "one of two GMs is the active one, and a query names its sender on v14 only",
    source: "#11235, #13418",
    steps: { player1: () => game.users.activeGM.query("contract.who", new Date(0), { timeout: 10_000 }) },
    gives: (generation) => ["1970-01-01T00:00:00.000Z", "gm", generation === 14 ? "player1" : null],
  },
  {
    name: "a query to someone offline rejects",
    source: "assumed",
    steps: {
      gm: () =>
        game.users
          .getName("player2")
          .query("contract.who", {})
          .catch(() => "rejected"),
    },
    gives: "rejected",
  },
  {
    name: "a socket message never reaches its sender",
    source: "vttforge/vttforge#222",
    steps: {
      gm: () => void game.socket.emit("system.contract", "hi"),
      player1: () => seen.other,
      gmAgain: (theirs) => [theirs, seen.other],
    },
    gives: [["hi"], []],
  },
  {
    name: "a pack is an index until loaded, is locked, and is named as the source of its copies",
    source: "types client/documents/collections/compendium-collection.d.mts; compendiumSource is assumed",
    steps: {
      gm: async () => {
        const pack = game.packs.get("contract.things");
        const uuid = "Compendium.contract.things.Item.rope000000000000";
        const entry = [fromUuidSync(uuid).name, fromUuidSync(uuid).system];
        const indexed = (await pack.getIndex({ fields: ["system.length"] })).contents[0].system;
        const rope = await fromUuid(uuid);
        const copy = game.items.fromCompendium(rope);
        return [
          ...entry,
          indexed,
          copy._id,
          copy._stats.compendiumSource === uuid,
          await rope.update({ name: "B" }).catch(() => "locked"),
        ];
      },
    },
    gives: ["Rope", undefined, { length: 50 }, undefined, true, "locked"],
  },
  {
    name: "players can read a pack unless its ownership says otherwise",
    source: "types common/packages/base-package.d.mts; the refusal to load is assumed",
    steps: {
      player1: () =>
        Promise.all(
          game.packs.map(async (pack) => [
            pack.visible,
            await pack.getDocuments().then(
              ({ length }) => length,
              () => "refused",
            ),
          ]),
        ),
    },
    gives: [
      [true, 1],
      [false, "refused"],
    ],
  },
  {
    name: "a player can make a script macro, put it on the hotbar and run it",
    source: "types client/documents/macro.d.mts, user.d.mts",
    steps: {
      player1: async () => {
        const macro = await Macro.create({ name: "M", type: "script", command: "return scope.n + 1;" });
        await game.user.assignHotbarMacro(macro, 3);
        return game.macros.get(game.user.hotbar[3]).execute({ n: 1 });
      },
    },
    gives: 2,
  },
  {
    name: "a journal page inherits its entry's ownership, and a folder lists its contents",
    source: "types common/documents/journal-entry-page.d.mts, client/documents/folder.d.mts",
    steps: {
      gm: async () => {
        const folder = await Folder.create({ name: "F", type: "JournalEntry" });
        await JournalEntry.create({ name: "J", folder, ownership: { default: 2 }, pages: [{ name: "P" }] });
        return folder.id;
      },
      player1: (id) => game.folders.get(id).contents[0].pages.map((page) => [page.name, page.permission]),
    },
    gives: [["P", 2]],
  },
];
