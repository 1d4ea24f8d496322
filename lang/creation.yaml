TD:
  Argument:
    Recipe:
      class: { en: "the class", ru: "класс" }
      origin: { en: "the origin", ru: "происхождение" }
      age: { en: "the starting age", ru: "стартовый возраст" }
      gender: { en: "the gender", ru: "пол" }
      answers: { en: "the choices made", ru: "сделанный выбор" }
      purchases: { en: "the purchases", ru: "покупки" }
  Creation:
    Ask:
      class: { en: "Choose a class, or go without.", ru: "Выберите класс или обойдитесь без него." }
      favored:
        en: "Which two abilities do you roll on 4d6, dropping the lowest die?"
        ru: "Какие два умения бросить на 4d6, отбросив меньшую кость?"
      age: { en: "How old are you when the story starts?", ru: "Сколько вам лет в начале игры?" }
      origin: { en: "What were you born into?", ru: "Кто вы по рождению?" }
      gender: { en: "Is this the story of a man or of a woman?", ru: "Это история мужчины или женщины?" }
      name: { en: "What is your name?", ru: "Как вас зовут?" }
    Option:
      roll: { en: "Let the dice decide", ru: "Пусть решат кости" }
      noClass: { en: "No class", ru: "Без класса" }
      male: { en: "A man", ru: "Мужчины" }
      female: { en: "A woman", ru: "Женщины" }
    Refusal:
      NotOnOffer:
        en: "“{answer}” was not among the choices. A table may have changed since."
        ru: "Варианта «{answer}» не предлагалось. Возможно, с тех пор изменилась таблица."
      UnknownRow:
        en: "The life path does not know the row “{row}” of the table “{table}”. Change the ranges and wording of the original rows instead of adding new ones."
        ru: "Жизненный Путь не знает строки «{row}» в таблице «{table}». Не добавляйте новых строк: меняйте диапазоны и текст исходных."
      TableOverlap:
        en: "The table “{table}” has more than one row for a roll of {roll}."
        ru: "В таблице «{table}» несколько строк для результата {roll}."
      NoSpell:
        en: "The row drawn from the table “{table}” leads to no spell."
        ru: "Выпавшая строка таблицы «{table}» не ведёт к заклинанию."
      UnknownClass: { en: "There is no class “{name}”.", ru: "Класса «{name}» нет." }
      ClassFormula:
        en: "The class “{name}” cannot be rolled. {reason}"
        ru: "Не удаётся создать персонажа класса «{name}». {reason}"
      NotForSale: { en: "“{key}” is not for sale.", ru: "«{key}» не продаётся." }
      TooDear:
        en: "The purchases cost {cost}, and the purse holds {purse}."
        ru: "Покупки стоят {cost}, а в кошельке только {purse}."
      BorgOnly: { en: "Only a Borg character has a class.", ru: "Класс бывает только у персонажей Борга." }
      GlogOnly:
        en: "Only a GLOG character has an origin and a starting age."
        ru: "Происхождение и стартовый возраст бывают только у персонажей ГЛОГа."
