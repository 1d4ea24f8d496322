folder: { en: Supplies, ru: Припасы }
documents:
  - key: waterskin
    type: gear
    img: waterskin
    name: { en: Waterskin, ru: Бурдюк }
    system:
      supply: water
      quantity: 1
      uses: { value: 4, max: 4 }
      price: 4
      description:
        en: Four days of water that tastes of goat.
        ru: Четыре дня воды с привкусом козла.

  - key: food
    type: gear
    img: bread
    name: { en: Food, ru: Еда }
    system:
      supply: food
      quantity: 1
      price: 1
      description:
        en: A day of gray bread apiece. The weevils count as meat.
        ru: Ломоть серого хлеба на день. Долгоносики сойдут за мясо.

  - key: arrows
    type: gear
    img: quiver
    name: { en: Arrows, ru: Стрелы }
    system:
      supply: arrows
      quantity: 10
      price: 1
      description:
        en: For a bow. Most have been in someone before.
        ru: Для лука. Почти все уже в ком-то побывали.

  - key: bolts
    type: gear
    img: arrow-cluster
    name: { en: Bolts, ru: Болты }
    system:
      supply: bolts
      quantity: 10
      price: 1
      description:
        en: For a crossbow. Short, thick and final.
        ru: Для арбалета. Короткие, толстые, окончательные.

  - key: shot
    type: gear
    img: stone-pile
    name: { en: Sling shot, ru: Пули для пращи }
    system:
      supply: shot
      quantity: 10
      price: 1
      description:
        en: Lead, from the church roof. Arrives already blessed.
        ru: Свинец с церковной крыши. Прилетает уже освящённым.
