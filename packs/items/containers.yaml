folder: { en: Containers, ru: Поклажа }
documents:
  - key: bindle
    type: gear
    img: swap-bag
    name: { en: Bindle, ru: Узелок }
    system:
      capacity: 3
      price: 1
      description:
        en: A whole life, knotted in a shawl, with room to spare.
        ru: Вся жизнь в одном платке, и ещё место осталось.

  - key: backpack
    type: gear
    img: backpack
    name: { en: Travel backpack, ru: Походный рюкзак }
    system:
      capacity: 6
      price: 6
      description:
        en: Leaves both hands free for surrendering.
        ru: Обе руки свободны, чтобы сдаваться.

  - key: coffin
    type: gear
    img: coffin
    name: { en: Coffin on straps, ru: Гроб на лямках }
    system:
      capacity: 8
      bulky: true
      price: 12
      description:
        en: Luggage for now.
        ru: Пока что сундук.

  - key: barrow
    type: gear
    img: wheelbarrow
    name: { en: Plague barrow, ru: Чумная тачка }
    system:
      capacity: 10
      carried: false
      price: 18
      description:
        en: No toll keeper has ever searched it.
        ru: Её не досматривали ещё ни на одной заставе.

  - key: goat
    type: gear
    img: goat
    name: { en: Pack goat, ru: Вьючная коза }
    system:
      capacity: 6
      carried: false
      price: 20
      description:
        en: Carries your things and eats the ones made of paper.
        ru: Везёт ваши вещи и съедает те, что из бумаги.

  - key: sack
    type: gear
    img: knapsack
    name: { en: Sack, ru: Мешок }
    system:
      capacity: 4
      price: 2
      description:
        en: Comes with a faint smell of cat.
        ru: Слегка пахнет котом.

  - key: strongbox
    type: gear
    img: locked-chest
    name: { en: Strongbox, ru: Окованный ларец }
    system:
      capacity: 4
      bulky: true
      price: 25
      description:
        en: Has a good lock, and handles for the thief’s convenience.
        ru: С хорошим замком и с ручками, чтобы вору было удобнее.

  - key: mule
    type: gear
    img: donkey
    name: { en: Mule, ru: Мул }
    system:
      capacity: 12
      carried: false
      price: 70
      description:
        en: Refuses to enter dungeons. The brains of the company.
        ru: В подземелья идти отказывается. Самый умный в отряде.
