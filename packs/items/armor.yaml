folder: { en: Armor, ru: Доспехи }
documents:
  - key: light-armor
    type: armor
    img: leather-vest
    name: { en: Light armor, ru: Лёгкие доспехи }
    system:
      tier: { value: 1, max: 1 }
      price: 25
      description:
        en: Quilted rags and boiled hide. The lice take some of the blow.
        ru: Стёганое тряпьё и варёная кожа. Часть удара принимают вши.

  - key: medium-armor
    type: armor
    img: mail-shirt
    name: { en: Medium armor, ru: Средние доспехи }
    system:
      tier: { value: 2, max: 2 }
      penalties: { agility: 2, defense: 2 }
      bulky: true
      price: 90
      description:
        en: A mail shirt with one hole, just over the heart. Hardly worn.
        ru: Кольчуга с одной-единственной дырой, как раз напротив сердца. Почти не ношена.

  - key: heavy-armor
    type: armor
    img: breastplate
    name: { en: Heavy armor, ru: Тяжёлые доспехи }
    system:
      tier: { value: 3, max: 3 }
      penalties: { agility: 4, defense: 2 }
      bulky: true
      price: 240
      description:
        en: Full plate. Saves your heirs the price of a coffin.
        ru: Полные латы. Наследники сэкономят на гробе.

  - key: shield
    type: shield
    img: round-shield
    name: { en: Shield, ru: Щит }
    system:
      price: 15
      description:
        en: The arms of a dead house, painted over the arms of another.
        ru: Герб вымершего рода поверх герба другого вымершего рода.

  - key: battered-mail
    type: armor
    img: chain-mail
    name: { en: Battered mail, ru: Побитая кольчуга }
    system:
      tier: { value: 1, max: 1 }
      price: 18
      description:
        en: More holes than the smith intended. Counts as light armor.
        ru: Дыр больше, чем задумывал кузнец. Сойдёт за лёгкие доспехи.
