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
    DeleteNamed: { en: "Delete “{name}”?", ru: "Удалить «{name}»?" }
    ContentsStay: { en: What is inside it will be kept., ru: Содержимое останется. }
  Entry:
    Blank: { en: "{field} cannot be left blank.", ru: "Поле «{field}» нельзя оставить пустым." }
    NotNumber: { en: "{field}: “{value}” is not a number.", ru: "{field}: «{value}» — не число." }
    NotWhole: { en: "{field}: “{value}” is not a whole number.", ru: "{field}: «{value}» — не целое число." }
    TooLow: { en: "{field} cannot be less than {min}.", ru: "{field}: нужно не меньше {min}." }
    TooHigh: { en: "{field} cannot be more than {max}.", ru: "{field}: нужно не больше {max}." }
    Formula: { en: "{field}: {reason}", ru: "{field}: {reason}" }
  Sheet:
    Name:
      Borg: { en: Borg character sheet, ru: Лист персонажа (Борг) }
      Creature: { en: Creature sheet, ru: Лист существа }
      Item: { en: Item sheet, ru: Лист предмета }
    Tab:
      fight: { en: Fight, ru: Бой }
      inventory: { en: Inventory, ru: Вещи }
      notes: { en: Notes, ru: Заметки }
    NameField: { en: Name, ru: Имя или название }
    ChangeImage: { en: Change the picture, ru: Сменить изображение }
    Health: { en: Hit points, ru: Здоровье }
    None: { en: None, ru: Нет }
    DieLetter: { en: d, ru: к }
    NewCharacter: { en: New character, ru: Новый персонаж }
    Blank:
      {
        en: "Nobody yet. Fill the sheet in, or leave it to the dice.",
        ru: Здесь пока никого. Заполните лист или доверьтесь костям.,
      }
    RollCharacter: { en: Roll a character, ru: Бросить кости }
    Effective: { en: "now {value}", ru: "сейчас {value}" }
    JoinFight: { en: Join fight, ru: Вступить в бой }
    Attack: { en: Attack, ru: Атака }
    Strike: { en: Strike, ru: Удар }
    Shoot: { en: Shoot, ru: Выстрел }
    Unarmed: { en: Unarmed, ru: Без оружия }
    Defense: { en: Defense, ru: Защита }
    Defend: { en: Defend, ru: Защищаться }
    NoArmor: { en: No armor worn, ru: Без доспехов }
    ShieldHelps: { en: Damage −1, ru: Урон −1 }
    DefensePenalty: { en: "Defense DR {value}", ru: "СЛ защиты {value}" }
    AgilityPenalty: { en: "Agility DR {value}", ru: "СЛ Сноровки {value}" }
    TierOf: { en: "Tier {value} of {max}", ru: "Ранг {value} из {max}" }
    BrokenItem: { en: Broken, ru: Сломано }
    Repair: { en: Repair, ru: Починить }
    Statuses: { en: Conditions, ru: Состояния }
    Broken: { en: Broken, ru: Сломлен }
    MinutesToLive: { en: Minutes to live, ru: Минут до смерти }
    Treat: { en: Treat, ru: Перевязать }
    BringBack: { en: Bring back, ru: Вернуть в строй }
    Injury: { en: Injury, ru: Увечье }
    InjuryNote: { en: Details, ru: Подробности }
    AddInjury: { en: Add an injury, ru: Добавить увечье }
    Load: { en: Load, ru: Нагрузка }
    Overloaded:
      {
        en: "Overloaded: +2 DR on Strength and Agility tests, melee and defense included.",
        ru: "Перегруз: +2 к СЛ проверок Удали и Сноровки, включая удары и защиту.",
      }
    Thing: { en: Item, ru: Предмет }
    Quantity: { en: Qty, ru: Кол-во }
    Holds: { en: "Holds {capacity}", ru: "Вмещает {capacity}" }
    SetDown: { en: Not carried, ru: Не при себе }
    PutDown: { en: Set down, ru: Оставить }
    PickUp: { en: Pick up, ru: Взять с собой }
    Create: { en: Create, ru: Создать }
    NoItems: { en: Nothing here. Drag things in from a compendium., ru: Пусто. Перетащите сюда вещи из библиотеки. }
    Bonuses: { en: Bonuses, ru: Бонусы }
    Test: { en: Test, ru: Проверка }
    Reaction: { en: Reaction, ru: Реакция }
    NeverChecks: { en: never checks, ru: не проверяет }
    AttackName: { en: Name of the attack, ru: Название атаки }
    AddAttack: { en: Add an attack, ru: Добавить атаку }
    NoAttacks: { en: No attacks, ru: Атак нет }
