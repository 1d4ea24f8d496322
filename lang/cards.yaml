TD:
  Title:
    Test: { en: "{ability} test", ru: "Проверка: {ability}" }
    PlainTest: { en: Test, ru: Проверка }
    Attack: { en: "{kind}: {weapon}", ru: "{kind}: {weapon}" }
    AttackOn: { en: "{kind}: {weapon} → {target}", ru: "{kind}: {weapon} → {target}" }
    Melee: { en: Melee, ru: Удар }
    Shot: { en: Shot, ru: Выстрел }
    FreeAttack: { en: Free attack, ru: Свободная атака }
    Defense: { en: Defense, ru: Защита }
    DefenseAgainst: { en: "Defense ← {attacker}", ru: "Защита ← {attacker}" }
    DefenseAgainstWeapon: { en: "Defense ← {attacker}: {weapon}", ru: "Защита ← {attacker}: {weapon}" }
    Damage: { en: Damage, ru: Урон }
    Healing: { en: Healing, ru: Лечение }
    Treat: { en: Treatment, ru: Перевязка }
    BringBack: { en: Coming round, ru: Возвращение в строй }
    Morale: { en: Morale, ru: Боевой дух }
    Reaction: { en: Reaction, ru: Реакция }
    Initiative: { en: Initiative, ru: Инициатива }
    Fight: { en: The fight, ru: Бой }
    Round: { en: "Round {round}", ru: "Раунд {round}" }
    TimePasses: { en: Time passes, ru: Время идёт }
    ByHand: { en: Changed by hand, ru: Изменено вручную }
  Term:
    Die: { en: die, ru: кость }
    Bonus: { en: bonus, ru: бонус }
    Modifier: { en: modifier, ru: модификатор }
    BaseDR: { en: base, ru: основа }
    Load: { en: load, ru: нагрузка }
    Armor: { en: armor, ru: доспехи }
    Shield: { en: shield, ru: щит }
    Damage: { en: damage, ru: урон }
  Card:
    Success: { en: Success, ru: Успех }
    Failure: { en: Failure, ru: Провал }
    Hit: { en: Hit, ru: Попадание }
    Miss: { en: Miss, ru: Промах }
    Dodged: { en: Dodged, ru: Удар отбит }
    Struck: { en: Struck, ru: Удар пропущен }
    Triumph: { en: "Triumph!", ru: "Триумф!" }
    Crash: { en: "Crash!", ru: "Крах!" }
    CrushingBlow:
      en: "Double damage, and any armor loses a tier."
      ru: "Двойной урон, а доспехи, если они есть, теряют ранг."
    FreeAttack: { en: "An opening: one free attack.", ru: "Враг открылся: одна свободная атака." }
    MustDefend: { en: "{actor} must defend", ru: "{actor} защищается" }
    NoAttacker:
      en: "No attacker was named, so no damage is dealt yet."
      ru: "Нападающий не указан, поэтому урон пока не нанесён."
    Unarmed: { en: Unarmed, ru: Без оружия }
    NamelessAttack: { en: Attack, ru: Атака }
    Someone: { en: Someone, ru: Некто }
    Roll: { en: "Roll: {terms} = {total}", ru: "Бросок: {terms} = {total}" }
    DR: { en: "DR {total}", ru: "СЛ {total}" }
    DRSum: { en: "DR: {terms} = {total}", ru: "СЛ: {terms} = {total}" }
    DRShift: { en: "Added to the DR: {terms}", ru: "К СЛ добавлено: {terms}" }
    DamageRoll: { en: "Damage: {roll} = {total}", ru: "Урон: {roll} = {total}" }
    Doubled: { en: "Doubled: {before} × 2 = {after}", ru: "Удвоение: {before} × 2 = {after}" }
    ArmorRoll: { en: "Armor: {roll} = {total}", ru: "Доспехи: {roll} = {total}" }
    DamageSum: { en: "{terms} → {total}", ru: "{terms} → {total}" }
    DamageDealt: { en: "{count} damage before armor", ru: "Урон до доспехов: {count}" }
    DamageTaken: { en: "{count} damage", ru: "Урон: {count}" }
    Healed: { en: "{count} healed", ru: "Лечение: {count}" }
    HitPoints: { en: "{actor}: hit points {before} → {after}", ru: "{actor}: здоровье {before} → {after}" }
    TierDrops: { en: "{armor}: armor tier {before} → {after}", ru: "{armor}: ранг доспехов {before} → {after}" }
    WeaponBreaks: { en: "{weapon} breaks.", ru: "Оружие ломается: {weapon}." }
    AmmunitionLeft: { en: "{item}: {left} left", ru: "{item}: осталось {left}" }
    Dies: { en: "{actor} dies.", ru: "{actor} погибает." }
    Revived: { en: "{actor} lives after all.", ru: "{actor} всё-таки остаётся в живых." }
    Joins: { en: "{actor} joins the fight.", ru: "{actor} вступает в бой." }
    Conflict:
      en: "Nothing was changed, because this could not be written as planned: {field}. Check it, then try again."
      ru: "Ничего не изменилось: не удалось записать задуманное — {field}. Проверьте значение и повторите."
  Broken:
    IsBroken: { en: "{actor} is Broken!", ru: "{actor}: персонаж Сломлен!" }
    Roll: { en: "Broken: d4 = {roll}", ru: "Сломлен: d4 = {roll}" }
    Unconscious:
      en: { one: "Unconscious for {count} round.", other: "Unconscious for {count} rounds." }
      ru:
        {
          one: "Без сознания на {count} раунд.",
          few: "Без сознания на {count} раунда.",
          many: "Без сознания на {count} раундов.",
        }
    CannotAct:
      en: { one: "Cannot act for {count} round.", other: "Cannot act for {count} rounds." }
      ru:
        {
          one: "Не может действовать {count} раунд.",
          few: "Не может действовать {count} раунда.",
          many: "Не может действовать {count} раундов.",
        }
    BackOnRound: { en: "Back at the start of round {round}.", ru: "Вернётся в начале раунда {round}." }
    OutUntil: { en: "{actor} is out until round {round}.", ru: "{actor} вне боя до раунда {round}." }
    InjuryRoll: { en: "Injury: d6 = {roll}", ru: "Увечье: d6 = {roll}" }
    LosesEye: { en: Loses an eye., ru: Теряет глаз. }
    LosesLimb: { en: Loses a limb., ru: Теряет конечность. }
    Hemorrhage:
      en:
        {
          one: "Hemorrhage: death in {count} hour without help.",
          other: "Hemorrhage: death in {count} hours without help.",
        }
      ru:
        {
          one: "Кровоизлияние: без помощи смерть через {count} час.",
          few: "Кровоизлияние: без помощи смерть через {count} часа.",
          many: "Кровоизлияние: без помощи смерть через {count} часов.",
        }
    BleedingStops: { en: "{actor} stops bleeding.", ru: "{actor}: кровотечение остановлено." }
    BleedsOut: { en: "{actor} bleeds to death.", ru: "{actor} умирает от потери крови." }
    Back:
      en: { one: "{actor} is back, with {count} hit point.", other: "{actor} is back, with {count} hit points." }
      ru:
        {
          one: "{actor} снова в строю, здоровье: {count}.",
          few: "{actor} снова в строю, здоровье: {count}.",
          many: "{actor} снова в строю, здоровье: {count}.",
        }
    RecoveryRoll: { en: "Hit points on return: {roll} = {total}", ru: "Здоровье при возвращении: {roll} = {total}" }
  Morale:
    Triggered: { en: "Morale check: {reasons}.", ru: "Проверка боевого духа: {reasons}." }
    Leader: { en: the leader is dead, ru: вожак убит }
    Half: { en: half the group is dead, ru: перебита половина отряда }
    Last: { en: the last one is badly hurt, ru: последний враг тяжело ранен }
    Roll: { en: "Morale: {roll} = {total}", ru: "Боевой дух: {roll} = {total}" }
    Holds: { en: "{actor}, morale {morale}: holds", ru: "{actor}, боевой дух {morale}: держится" }
    Demoralized: { en: "{actor}, morale {morale}: demoralized", ru: "{actor}, боевой дух {morale}: враг деморализован" }
    AllHold: { en: Morale holds., ru: Боевой дух не сломлен. }
    RoutRoll: { en: "Flight or surrender: d6 = {roll}", ru: "Бегство или сдача: d6 = {roll}" }
    Flees: { en: "{actor} flees.", ru: "{actor} бежит." }
    Surrenders: { en: "{actor} surrenders.", ru: "{actor} сдаётся." }
  Reaction:
    Roll: { en: "Reaction: {roll} = {total}", ru: "Реакция: {roll} = {total}" }
    Kill: { en: Wants to kill, ru: Хочет убить }
    Angry: { en: Angry, ru: Обозлённая }
    Indifferent: { en: Indifferent, ru: Безразличная }
    Friendly: { en: Friendly, ru: Дружелюбная }
    Helpful: { en: Helpful, ru: Услужливая }
  Initiative:
    PartyFirst: { en: The characters go first, ru: Первыми ходят персонажи }
    EnemiesFirst: { en: The enemies go first, ru: Первыми ходят враги }
    SidesRoll: { en: "Sides: d6 = {roll}", ru: "Стороны: d6 = {roll}" }
    Roll: { en: "{actor}: {terms} = {total}", ru: "{actor}: {terms} = {total}" }
  Request:
    Waiting: { en: Waiting for the GM, ru: Ждёт Ведущего }
