folder: { en: Scrolls, ru: Свитки }
documents:
  - key: worms-advance
    type: scroll
    img: tied-scroll
    name: { en: The Worms’ Advance, ru: Задаток червям }
    system:
      tradition: unclean
      damage: d8
      price: 60
      description:
        en: One creature in sight pays the grave a part of its debt early, and takes d8 damage.
        ru: Существо, которое вы видите, досрочно отдаёт могиле часть долга и получает d8 урона.

  - key: stay-of-burial
    type: scroll
    img: scroll-unfurled
    name: { en: Stay of Burial, ru: Отсрочка погребения }
    system:
      tradition: sacred
      healing: d8
      price: 60
      description:
        en: Heaven mislays the papers of one creature that you touch. It regains d8 hit points.
        ru: На небесах теряют бумаги того, кого вы коснулись. Существо восстанавливает d8 ПЗ.

  - key: inward-beard
    type: scroll
    img: beard
    name: { en: The Inward Beard, ru: Борода внутрь }
    system:
      tradition: unclean
      damage: d6
      price: 60
      description:
        en: The hair of one creature in sight grows the other way. It takes d6 damage and cannot speak for a round.
        ru: У существа, которое вы видите, волосы растут в обратную сторону. Оно получает d6 урона и раунд не может говорить.

  - key: dry-drowning
    type: scroll
    img: drowning
    name: { en: Dry Drowning, ru: Утопление посуху }
    system:
      tradition: unclean
      damage: 2d6
      price: 80
      description:
        en: Hold one creature’s reflection under water. The creature takes 2d6 damage and coughs up duckweed. A puddle will do.
        ru: "Притопите отражение существа: оно получает 2d6 урона и кашляет ряской. Хватит и лужи."

  - key: little-surgeons
    type: scroll
    img: maggot
    name: { en: The Little Surgeons, ru: Белые лекари }
    system:
      tradition: unclean
      healing: d6
      price: 60
      description:
        en: Maggots fill the wounds of one creature that you touch, and hold hands. It regains d6 hit points. Do not scratch.
        ru: Опарыши набиваются в раны того, кого вы коснулись, и крепко держатся друг за друга. Существо восстанавливает d6 ПЗ. Не чесать.

  - key: face-on-loan
    type: scroll
    img: duality-mask
    name: { en: Face on Loan, ru: Лицо напрокат }
    system:
      tradition: unclean
      price: 60
      description:
        en: You wear the face and voice of a corpse that you touch for d4 hours. It wears yours, and may be found.
        ru: На d4 часа вы берёте лицо и голос покойника, которого коснулись. Он тем временем лежит с вашим, и его могут найти.

  - key: mutiny-of-the-hand
    type: scroll
    img: evil-hand
    name: { en: Mutiny of the Hand, ru: Бунт десницы }
    system:
      tradition: unclean
      price: 60
      description:
        en: One hand of a creature in sight drops what it holds and makes rude signs at its owner for d4 rounds.
        ru: Рука существа, которое вы видите, бросает всё, что держала, и d4 раунда показывает хозяину кукиш.

  - key: wall-yawns
    type: scroll
    img: mouth-watering
    name: { en: The Wall Yawns, ru: Стена зевает }
    system:
      tradition: unclean
      price: 70
      description:
        en: A wall up to two paces thick opens a mouth big enough to crawl through. The GM secretly rolls d6 for the rounds until it closes.
        ru: "В стене толщиной до двух шагов открывается рот, в который можно проползти. Ведущий тайно бросает d6: через столько раундов он закроется."

  - key: scapegoats-mark
    type: scroll
    img: goat
    name: { en: The Scapegoat’s Mark, ru: Козлиная печать }
    system:
      tradition: unclean
      price: 60
      description:
        en: Until dawn, witnesses blame all that you do on one creature that you have touched. Evidence can still change their minds.
        ru: До рассвета очевидцы винят во всех ваших делах того, кого вы коснулись. Переубедить их могут только улики.

  - key: dinner-is-served
    type: scroll
    img: fly
    name: { en: Dinner Is Served, ru: Кушать подано }
    system:
      tradition: unclean
      price: 60
      description:
        en: For d6 rounds one creature in sight smells delicious. Beasts and the dead attack it before anyone else.
        ru: Существо, которое вы видите, d6 раундов восхитительно пахнет. Звери и мертвецы бросаются на него в первую очередь.

  - key: widows-pinch
    type: scroll
    img: candle-light
    name: { en: The Widow’s Pinch, ru: Вдовья щепоть }
    system:
      tradition: unclean
      price: 60
      description:
        en: Every flame within thirty paces goes out and will not relight for ten minutes. You alone can see, by the fire that you swallowed.
        ru: "Все огни на тридцать шагов вокруг гаснут и десять минут не разгораются. Видите только вы: проглоченное пламя светит из глаз."

  - key: martyrs-spare-blood
    type: scroll
    img: holy-grail
    name: { en: The Martyr’s Spare Blood, ru: Лишняя кровь мученика }
    system:
      tradition: sacred
      healing: 2d6
      price: 80
      description:
        en: One creature that you touch, kneeling or lying, regains 2d6 hit points. Somewhere an icon turns pale.
        ru: "Коснитесь лежащего или коленопреклонённого: он восстанавливает 2d6 ПЗ. Где-то бледнеет икона."

  - key: distant-amen
    type: scroll
    img: prayer
    name: { en: A Distant Amen, ru: Аминь вдогонку }
    system:
      tradition: sacred
      healing: d4
      price: 60
      description:
        en: One creature whose name you know regains d4 hit points, wherever it is. Namesakes feel briefly loved.
        ru: Существо, чьё имя вы знаете, восстанавливает d4 ПЗ, где бы ни было. Тёзкам на миг становится тепло.

  - key: fatherly-hand
    type: scroll
    img: slap
    name: { en: The Fatherly Hand, ru: Отеческий подзатыльник }
    system:
      tradition: sacred
      damage: d8
      price: 60
      description:
        en: Heaven cuffs one creature in sight for d8 damage. It knows what it did.
        ru: "Небеса отвешивают затрещину существу, которое вы видите: d8 урона. Оно знает за что."

  - key: weighing
    type: scroll
    img: weight-crush
    name: { en: The Weighing, ru: Тяжесть грехов }
    system:
      tradition: sacred
      damage: d4
      price: 60
      description:
        en: One creature in sight feels the weight of its sins. It takes d4 damage and, if it has ever killed, falls flat.
        ru: На существо, которое вы видите, наваливаются его грехи. Оно получает d4 урона, а если хоть раз убивало — падает ничком.

  - key: right-of-sanctuary
    type: scroll
    img: church
    name: { en: Right of Sanctuary, ru: Право убежища }
    system:
      tradition: sacred
      price: 70
      description:
        en: Chalk a threshold. For ten minutes nobody who means harm can cross it, in either direction.
        ru: Проведите мелом по порогу. Десять минут его не переступит никто, кто замышляет зло, — ни в ту, ни в другую сторону.

  - key: lenten-miracle
    type: scroll
    img: sliced-bread
    name: { en: The Lenten Miracle, ru: Постное чудо }
    system:
      tradition: sacred
      price: 60
      description:
        en: A boot, boiled, feeds d4 people for a day. It still tastes of boot.
        ru: Варёный сапог на день насыщает d4 едоков. На вкус он остаётся сапогом.

  - key: truce-of-the-bells
    type: scroll
    img: ringing-bell
    name: { en: Truce of the Bells, ru: Колокольное перемирие }
    system:
      tradition: sacred
      price: 70
      description:
        en: An unseen bell tolls for d4 rounds. While it does, nobody who hears it can attack, your side included.
        ru: Незримый колокол звонит d4 раунда. Пока он не смолк, никто из слышащих не может атаковать, включая вас и ваших.

  - key: pilgrims-blister
    type: scroll
    img: barefoot
    name: { en: The Pilgrim’s Blister, ru: Мозоль паломника }
    system:
      tradition: sacred
      price: 60
      description:
        en: Name a place. Until you next sleep, your heel hurts at every step that does not lead there.
        ru: Назовите место. Пока вы не уснёте, пятка будет ныть при каждом шаге, который ведёт не туда.

  - key: lights-out
    type: scroll
    img: tombstone
    name: { en: Lights Out, ru: Вечный отбой }
    system:
      tradition: sacred
      price: 60
      description:
        en: One corpse that you touch can never be raised. If it is already walking, it lies down for d4 rounds, ashamed.
        ru: Покойника, которого вы коснулись, уже никому не поднять. Если он и так ходит, то пристыженно ложится на d4 раунда.
