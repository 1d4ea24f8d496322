folder: { en: Triumph & Doom (English), ru: Триумф и Рок (русский) }
packs:
  items:
    label: { en: Items, ru: Предметы }
    type: Item
    openToPlayers: true
  tables:
    label: { en: Tables, ru: Таблицы }
    type: RollTable
    openToPlayers: true
  bestiary:
    label: { en: Bestiary, ru: Бестиарий }
    type: Actor
    openToPlayers: false
