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
