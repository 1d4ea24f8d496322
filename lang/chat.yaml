TD:
  Chat:
    D20: { en: "d20: {roll}", ru: "d20: {roll}" }
    Details: { en: The numbers, ru: Расчёт }
    Secret: { en: secret, ru: тайно }
    SecretHint:
      en: Only the GM, and anyone who may open this creature’s sheet, sees this line.
      ru: Эту строку видят только Ведущий и те, кому открыт лист существа.
    Unreadable: { en: This message cannot be read, ru: Сообщение не удаётся прочитать }
    Actor: { en: "Who: {name}", ru: "Кто: {name}" }
    Target: { en: "Target: {name}", ru: "Цель: {name}" }
    Attacker: { en: "Attacker: {name}", ru: "Нападает: {name}" }
    Initiative: { en: "initiative {value}", ru: "инициатива {value}" }
    State:
      held: { en: Not applied yet, ru: Ещё не применено }
      waiting: { en: Waiting for the GM, ru: Ждёт Ведущего }
      undone: { en: Undone, ru: Отменено }
      discarded: { en: Discarded, ru: Отклонено }
    Button:
      defend: { en: Defend, ru: Защититься }
      freeAttack: { en: "Free attack: {weapon}", ru: "Свободная атака: {weapon}" }
      applyToTarget: { en: Apply to target, ru: Применить к цели }
      nameAttacker: { en: Name the attacker, ru: Указать нападающего }
      choose: { en: Choose, ru: Выбрать }
      apply: { en: Apply, ru: Применить }
      discard: { en: Discard, ru: Отклонить }
      withdraw: { en: Withdraw, ru: Отозвать }
      undo: { en: Undo, ru: Отменить }
    Asked:
      test: { en: Test, ru: Проверка }
      attack: { en: Attack, ru: Атака }
      defend: { en: Defense, ru: Защита }
      damage: { en: Damage, ru: Урон }
      healing: { en: Healing, ru: Лечение }
      treat: { en: Treatment, ru: Перевязка }
      bringBack: { en: Coming round, ru: Возвращение в строй }
      morale: { en: Morale, ru: Боевой дух }
      reaction: { en: Reaction, ru: Реакция }
      hitPointsTyped: { en: Hit points changed, ru: Здоровье изменено }
      statusToggled: { en: Status changed, ru: Состояние изменено }
      order: { en: Initiative, ru: Инициатива }
      initiative: { en: Initiative, ru: Инициатива }
      join: { en: Joining the fight, ru: Вступление в бой }
      upkeep: { en: Time passes, ru: Время идёт }
      aim: { en: A target for a roll, ru: Цель для броска }
      undo: { en: Undoing a result, ru: Отмена результата }
      apply: { en: Applying a result, ru: Применение результата }
      discard: { en: Discarding a result, ru: Отклонение результата }
      other: { en: An action, ru: Действие }
