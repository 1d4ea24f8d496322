folder: { en: Clothes, ru: Одежда }
documents:
  - key: travel-clothes
    type: gear
    img: cloak
    name: { en: Travel clothes, ru: Походная одежда }
    system:
      slots: 0
      price: 5
      description:
        en: The color of the road, whatever color they were.
        ru: Цвета дороги, какого бы цвета ни была раньше.

  - key: outlandish-clothes
    type: gear
    img: jester-hat
    name: { en: Outlandish clothes, ru: Диковинный наряд }
    system:
      slots: 0
      price: 8
      description:
        en: Collected from the washing lines of six countries.
        ru: Собран с бельевых верёвок шести стран.

  - key: dress-suit
    type: gear
    img: pirate-coat
    name: { en: Dress suit, ru: Парадный костюм }
    system:
      slots: 0
      price: 60
      description:
        en: For weddings, trials and your own funeral.
        ru: Для свадеб, судов и собственных похорон.

  - key: old-boots
    type: gear
    img: leather-boot
    name: { en: Old boots, ru: Старые сапоги }
    system:
      slots: 0
      price: 2
      description:
        en: The last owner did not object.
        ru: Прежний хозяин не возражал.

  - key: pouch
    type: gear
    img: shiny-purse
    name: { en: Coin pouch, ru: Мешок с монетами }
    system:
      slots: 0
      price: 1
      description:
        en: Keeps all your money in one place, to save the thief time.
        ru: Все деньги в одном месте, чтобы вору не пришлось искать.
