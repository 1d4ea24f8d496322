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

  - key: body-snatcher
    type: creature
    img: spade-skull
    name: { en: Body snatcher, ru: Гробокопатель }
    system:
      hp: { value: 5, max: 5 }
      morale: 6
      armorTier: 0
      borg: { attackDR: 12, defenseDR: 12 }
      glog: { attack: 10, defense: 10, resistance: 9 }
      attacks:
        - { name: { en: Spade, ru: Заступ }, damage: d6 }
      special:
        en: Paid by the body, not by the fight. As soon as anyone falls, on either side, he grabs the ankles and leaves.
        ru: Ему платят за тело, а не за драку. Как только кто-нибудь падает, свой или чужой, хватает его за ноги и уходит.
      description:
        en: The surgeons want them fresher every year. He has stopped waiting.
        ru: Лекари с каждым годом требуют товар посвежее. Он перестал дожидаться.

  - key: flagellant
    type: creature
    img: whip
    name: { en: Flagellant, ru: Самобичеватель }
    system:
      hp: { value: 7, max: 7 }
      morale: 11
      armorTier: 0
      borg: { attackDR: 10, defenseDR: 12 }
      glog: { attack: 10, defense: 8, resistance: 12 }
      attacks:
        - { name: { en: Scourge, ru: Плеть }, damage: d4 }
        - { name: { en: "Scourge, in rapture", ru: "Плеть, в экстазе" }, damage: d8 }
      special:
        en: Goes into rapture once wounded, and thanks you. A sincere kindness makes him check morale.
        ru: Получив рану, благодарит и впадает в экстаз. От искреннего доброго слова проверяет боевой дух.
      description:
        en: Finished atoning for his own sins by Tuesday and has moved on to yours.
        ru: Свои грехи искупил ещё во вторник и принялся за ваши.

  - key: plague-peddler
    type: creature
    img: plague-doctor-profile
    name: { en: Plague peddler, ru: Чумной коробейник }
    system:
      hp: { value: 6, max: 6 }
      morale: 6
      leader: true
      armorTier: 1
      borg: { attackDR: 12, defenseDR: 12 }
      glog: { attack: 10, defense: 10, resistance: 12 }
      attacks:
        - { name: { en: Dirty lancet, ru: Грязный ланцет }, damage: d4 }
      special:
        en: Anyone his lancet wounds is infected. He sells the cure for 20 coins, in mid-fight too, and it works.
        ru: Ланцет заносит инфекцию. Лекарство он продаёт за 20 монет, можно прямо в бою, и оно помогает.
      description:
        en: Always reaches a town one day ahead of the plague. Calls it a head for business.
        ru: Всегда приходит в город за день до чумы. Называет это деловым чутьём.

  - key: millstone-nun
    type: creature
    img: nun-face
    name: { en: Millstone nun, ru: Сестра-жерновница }
    system:
      hp: { value: 10, max: 10 }
      morale: 9
      armorTier: 1
      borg: { attackDR: 10, defenseDR: 12 }
      glog: { attack: 11, defense: 8, resistance: 11 }
      attacks:
        - { name: { en: Millstone on a rope, ru: Жёрнов на верёвке }, damage: d8 }
      special:
        en: "After a miss she spends a turn hauling the stone back. Under a vow of silence: make her speak and she sits down and weeps."
        ru: "Промахнувшись, тратит ход, чтобы подтянуть жёрнов. Дала обет молчания: если вынудить её заговорить, сядет и заплачет."
      description:
        en: Wears it round her neck as a penance. The neck has risen to the occasion.
        ru: Носит его на шее в знак покаяния. Шея приспособилась.
