TD:
  Refusal:
    ActorGone: { en: That character or creature no longer exists., ru: Этого персонажа или существа больше нет. }
    TargetGone:
      en: "The target no longer exists: its token or actor was deleted."
      ru: "Цели больше нет: её токен или актёр удалён."
    NoTarget: { en: Pick a target first., ru: Сначала выберите цель. }
    ManyTargets: { en: Several tokens are targeted. Leave just one., ru: Выбрано несколько целей. Оставьте одну. }
    SelfTarget:
      en: The target is the one who is rolling. Pick another.
      ru: Целью выбран сам бросающий. Выберите другую.
    InCompendium:
      en: "{actor} is in a compendium. Import it into the world first."
      ru: "{actor} находится в библиотеке. Сначала импортируйте запись в мир."
    Dead: { en: "{actor} is dead.", ru: "{actor}: уже нет в живых." }
    CannotAct: { en: "{actor} is out of action and cannot do that.", ru: "{actor} сейчас не может действовать." }
    CharactersOnly:
      en: "Only a character can do that, and {actor} is a creature."
      ru: "Это доступно только персонажам, а {actor} — существо."
    CreaturesOnly:
      en: "Only a creature can do that, and {actor} is a character."
      ru: "Это доступно только существам, а {actor} — персонаж."
    NoMorale:
      en: "{actor} has no morale score, and never checks."
      ru: "{actor} не имеет боевого духа и никогда его не проверяет."
    NotBleeding: { en: "{actor} has no hemorrhage to treat.", ru: "{actor}: кровоизлияния нет, перевязка не нужна." }
    NotOut: { en: "{actor} is not waiting to come back.", ru: "{actor} и так в строю." }
    StillOut:
      en: "{actor} is out until round {round}, or until the fight ends."
      ru: "{actor} вне боя до раунда {round} или до конца боя."
    WeaponBroken:
      en: "{weapon} is broken, and cannot be used until it is repaired."
      ru: "Оружие сломано, сначала почините его: {weapon}."
    WeaponFormula: { en: "{weapon} cannot deal damage. {reason}", ru: "{weapon}: урон не бросить. {reason}" }
    NoAmmunition:
      en: "{weapon} has no ammunition. It needs: {ammunition}."
      ru: "{weapon}: нечем стрелять. Нужны боеприпасы: {ammunition}."
    NotCarried: { en: "{item} is not being carried.", ru: "Этого нет при себе: {item}." }
    NotTheirWeapon: { en: "{actor} has no such weapon or attack.", ru: "{actor}: такого оружия или атаки нет." }
    NotTheirItem: { en: "That item does not belong to {actor}.", ru: "{actor} не владеет этим предметом." }
    Formula:
      en: "“{formula}” is not a dice formula. Write one such as d6, 2d4+1 or 3."
      ru: "«{formula}» — не формула броска. Пишите, например, к6, 2к4+1 или 3."
    FormulaTooBig:
      en: "“{formula}” is too big: a formula may have {dice} dice of up to {faces} faces."
      ru: "Формула «{formula}» слишком велика: не больше {dice} костей и {faces} граней."
    BadValue: { en: "“{value}” will not do for {field}.", ru: "Недопустимое значение «{value}»: {field}." }
    NoFight:
      en: There is no fight to take part in. The GM opens one on the tracker.
      ru: Боя сейчас нет. Ведущий начинает его в трекере.
    AlreadyFighting: { en: "{actor} is already in the fight.", ru: "{actor} уже участвует в бою." }
    GMOnly: { en: Only a GM can do that., ru: Это может только Ведущий. }
    NotOwner: { en: "You do not own {actor}.", ru: "{actor} вам не принадлежит." }
    ImpossibleDice:
      en: The request holds dice that could not have been rolled.
      ru: "В запросе кости, которые не могли так выпасть."
    WrongDice:
      en: The dice that were rolled no longer fit the weapon or armor. Roll again.
      ru: Брошенные кости больше не подходят к оружию или доспехам. Бросьте заново.
    ForeignPlan:
      en: "This card was written by a player, and would change something that they do not own."
      ru: "Эта карточка создана игроком и меняет то, что ему не принадлежит."
    OfferClosed:
      en: "That card’s offer has been used, or no longer stands."
      ru: Эта возможность уже использована или больше не действует.
    AlreadyAimed: { en: This card already has its target., ru: У этой карточки уже есть цель. }
    MomentPassed: { en: The moment for that has passed., ru: Момент уже упущен. }
    CardGone: { en: That card no longer exists., ru: Этой карточки больше нет. }
    CardIs:
      done: { en: This card has already been applied., ru: Эта карточка уже применена. }
      held: { en: This card is still waiting for Apply., ru: Эта карточка ещё ждёт применения. }
      undone: { en: This card has been undone., ru: Эта карточка уже отменена. }
      discarded: { en: This card has been discarded., ru: Эта карточка уже отклонена. }
    ChangedSince:
      en: "This has changed since the card was made, so the card stays as it is: {field}."
      ru: "Карточка остаётся как есть, потому что с тех пор изменилось: {field}."
    RequestDiscarded: { en: The request was discarded., ru: Запрос отклонён. }
    Cancelled: { en: A module or a macro cancelled this., ru: Действие отменено модулем или макросом. }
    Failed:
      en: Something went wrong. The browser’s console has the details.
      ru: "Что-то пошло не так. Подробности — в консоли браузера."
    ContentMissing:
      en: "The compendium has nothing with the key “{key}”. Install the system again."
      ru: "В библиотеке нет записи с ключом «{key}». Переустановите систему."
    TableGap:
      en: "The table “{table}” has no row for a roll of {roll}."
      ru: "В таблице «{table}» нет строки для результата {roll}."
    TableFormula:
      en: "The table “{table}” cannot be rolled. {reason}"
      ru: "По таблице «{table}» не бросить. {reason}"
    TableLink:
      en: "The row “{row}” of the table “{table}” leads to no item or table."
      ru: "Строка «{row}» таблицы «{table}» не ведёт ни к предмету, ни к таблице."
    TableLoop: { en: "The table “{table}” leads back to itself.", ru: "Таблица «{table}» ссылается сама на себя." }
    MayNotCreate:
      en: You are not allowed to create characters. Ask the GM for a blank one.
      ru: У вас нет права создавать персонажей. Попросите у Ведущего пустой лист.
    NotBlank:
      en: "{actor} is no longer blank, and rolling would overwrite the sheet."
      ru: "{actor}: лист уже не пуст, бросок затёр бы его."
  Argument:
    request: { en: the request, ru: запрос }
    type: { en: the kind of request, ru: вид запроса }
    kind: { en: the action, ru: действие }
    action: { en: the action, ru: действие }
    actor: { en: the actor, ru: актёр }
    other: { en: the target, ru: цель }
    party: { en: the actors, ru: актёры }
    combat: { en: the fight, ru: бой }
    answers: { en: the card, ru: карточка }
    card: { en: the card, ru: карточка }
    throws: { en: the dice, ru: кости }
    name: { en: the name, ru: имя }
    faces: { en: the dice, ru: кости }
    results: { en: the dice, ru: кости }
    ability: { en: the ability, ru: умение }
    dr: { en: the DR, ru: СЛ }
    modifier: { en: the modifier, ru: модификатор }
    weapon: { en: the weapon, ru: оружие }
    attack: { en: the attack, ru: атака }
    damage: { en: the damage, ru: урон }
    amount: { en: the number of hit points, ru: количество здоровья }
    before: { en: the hit points, ru: здоровье }
    after: { en: the hit points, ru: здоровье }
    everyone: { en: the choice of who rolls, ru: выбор бросающих }
    fighters: { en: the combatants, ru: участники боя }
    ruleset: { en: the rule set, ru: набор правил }
  Notice:
    HitPointsCapped:
      en: "Hit points cannot pass the maximum, {max}. Raise that first."
      ru: "Здоровье не может превышать максимум ({max}). Сначала поднимите его."
  Place:
    Field: { en: "{field} ({holder})", ru: "{field} ({holder})" }
    Card: { en: an earlier card, ru: прежняя карточка }
    Fight: { en: the fight, ru: бой }
    Fighter: { en: Place on the tracker, ru: Место в трекере }
    Gone: { en: deleted, ru: удалено }
  Field:
    round: { en: Round, ru: Раунд }
    turn: { en: Turn, ru: Ход }
    initiative: { en: Initiative, ru: Инициатива }
    defeated: { en: Defeated, ru: Повержен }
    side: { en: Side, ru: Сторона }
    first: { en: Who goes first, ru: Кто ходит первым }
    rolledFor: { en: Initiative, ru: Инициатива }
    fired: { en: Morale checks, ru: Проверки боевого духа }
    fallen: { en: The fallen, ru: Павшие }
    offerTaken: { en: The offer, ru: Предложенное действие }
