folder: { en: People, ru: Люди }
documents:
  - key: deserter
    type: creature
    img: cowled
    name: { en: Deserter, ru: Дезертир }
    system:
      hp: { value: 5, max: 5 }
      morale: 6
      armorTier: 1
      borg: { attackDR: 12, defenseDR: 12 }
      glog: { attack: 10, defense: 9, resistance: 9 }
      attacks:
        - { name: { en: Rusty falchion, ru: Ржавый тесак }, damage: d6 }
      special:
        en: Freezes for a round at any order barked in a sergeant’s voice. It works once.
        ru: Услышав команду, рявкнутую по-сержантски, замирает на раунд. Срабатывает один раз.
      description:
        en: Ran from a war that ended nine years ago. Nobody has told him.
        ru: Бежит с войны, которая кончилась девять лет назад. Ему никто не сказал.

  - key: toll-knight
    type: creature
    img: black-knight-helm
    name: { en: Toll knight, ru: Рыцарь-мытарь }
    system:
      hp: { value: 14, max: 14 }
      morale: 9
      leader: true
      armorTier: 2
      borg: { attackDR: 12, defenseDR: 14 }
      glog: { attack: 12, defense: 9, resistance: 11 }
      attacks:
        - { name: { en: Notched sword, ru: Зазубренный меч }, damage: d8 }
        - { name: { en: Strongbox on a chain, ru: Денежный ящик на цепи }, damage: d6 }
      special:
        en: "Cannot let a thrown coin lie: he spends his next turn picking it up and writing a receipt."
        ru: "Не может пройти мимо брошенной монеты: следующий ход тратит на то, чтобы поднять её и выписать расписку."
      description:
        en: The bridge fell long ago, and the river dried up. The toll has only risen.
        ru: Мост давно рухнул, река пересохла. Пошлина только выросла.
