TD:
  Dialog:
    Title: { en: Before the roll, ru: Перед броском }
    Roll: { en: Roll, ru: Бросить }
    dr: { en: DR, ru: СЛ }
    modifier: { en: Modifier, ru: Модификатор }
    damage: { en: Damage, ru: Урон }
    UsualDR: { en: as usual, ru: как обычно }
    UsualDamage: { en: the attacker’s, ru: как у врага }
    Chance: { en: "Chance of success: {percent}%", ru: "Шанс успеха: {percent}%" }
    ChanceUnknown: { en: The chance is not known, ru: Шанс неизвестен }
    Delete: { en: Delete, ru: Удалить }
    Keep: { en: Keep, ru: Оставить }
  Entry:
    Blank: { en: "{field} cannot be left blank.", ru: "Поле «{field}» нельзя оставить пустым." }
    NotNumber: { en: "{field}: “{value}” is not a number.", ru: "{field}: «{value}» — не число." }
    NotWhole: { en: "{field}: “{value}” is not a whole number.", ru: "{field}: «{value}» — не целое число." }
    TooLow: { en: "{field} cannot be less than {min}.", ru: "{field}: нужно не меньше {min}." }
    TooHigh: { en: "{field} cannot be more than {max}.", ru: "{field}: нужно не больше {max}." }
    Formula: { en: "{field}: {reason}", ru: "{field}: {reason}" }
