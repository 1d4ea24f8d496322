TD:
  Setting:
    ruleset:
      name: { en: Rule set, ru: Набор правил }
      hint:
        en: "What new characters are, and which numbers a creature’s sheet shows. It changes nothing that exists."
        ru: Какими будут новые персонажи и какие числа показывает лист существа. Уже созданное не меняется.
      borg: { en: Borg, ru: Борг }
      glog: { en: GLOG, ru: ГЛОГ }
    waitForApply:
      name: { en: Cards wait for Apply, ru: Карточки ждут применения }
      hint:
        en: "Attacks, defenses and spells are rolled and shown, but change nothing until the GM presses Apply."
        ru: "Атаки, защита и заклинания бросаются и показываются, но ничего не меняют, пока Ведущий не нажмёт «Применить»."
    overshoot:
      name: { en: A blow past 0 hit points, ru: Удар ниже нуля здоровья }
      hint:
        en: What happens to a character who takes more damage than they have hit points.
        ru: "Что происходит с персонажем, когда урон больше оставшегося здоровья."
      breaks: { en: Stops at 0 and Breaks, ru: "Здоровье падает до 0, персонаж Сломлен" }
      kills: { en: Kills, ru: Персонаж погибает }
    borgInitiative:
      name: { en: "Borg: initiative", ru: "Борг: инициатива" }
      hint:
        en: "A d6 says which side goes first, and individual initiative orders each side."
        ru: "Бросок d6 решает, какая сторона ходит первой, а личная инициатива задаёт порядок внутри стороны."
      sides: { en: "Sides, rolled once", ru: "По сторонам, один раз за бой" }
      sidesEachRound: { en: "Sides, rolled every round", ru: "По сторонам, каждый раунд" }
      individual: { en: Individual only, ru: Только личная }
