folder: { en: Weapons, ru: Оружие }
documents:
  - key: dagger
    type: weapon
    img: plain-dagger
    name: { en: Dagger, ru: Кинжал }
    system:
      damage: d4
      price: 10
      description:
        en: Cuts bread, purses and arguments short.
        ru: Режет хлеб, кошельки и правду в глаза.

  - key: staff
    type: weapon
    img: bo
    name: { en: Staff, ru: Посох }
    system:
      damage: d4
      price: 3
      description:
        en: Tests the depth of a bog and the thickness of a skull.
        ru: Проверяет глубину болота и толщину черепа.

  - key: sickle
    type: weapon
    img: sickle
    name: { en: Sickle, ru: Серп }
    system:
      damage: d4
      price: 6
      description:
        en: The crops failed. The sickle found other work.
        ru: Хлеб не уродился. Серп нашёл другую работу.

  - key: cleaver
    type: weapon
    img: meat-cleaver
    name: { en: Cleaver, ru: Тесак }
    system:
      damage: d6
      price: 15
      description:
        en: The butcher never asked whose meat it was.
        ru: Мясник никогда не спрашивал, чьё это мясо.

  - key: mace
    type: weapon
    img: flanged-mace
    name: { en: Mace, ru: Булава }
    system:
      damage: d6
      price: 25
      description:
        en: Needs no sharpening and no talent.
        ru: Не требует ни заточки, ни таланта.

  - key: sword
    type: weapon
    img: broadsword
    name: { en: Sword, ru: Меч }
    system:
      damage: d6
      price: 30
      description:
        en: Has outlived four owners and is in no hurry.
        ru: Пережил четырёх хозяев и никуда не торопится.

  - key: bow
    type: weapon
    img: bow-arrow
    name: { en: Bow, ru: Лук }
    system:
      damage: d6
      ranged: true
      ammunition: arrows
      twoHanded: true
      bulky: true
      price: 25
      description:
        en: Owning one is proof of poaching. You may as well poach.
        ru: Раз есть лук, повесят за браконьерство. Так что охотьтесь смело.

  - key: boar-spear
    type: weapon
    img: barbed-spear
    name: { en: Boar spear, ru: Рогатина }
    system:
      damage: d8
      twoHanded: true
      bulky: true
      price: 35
      description:
        en: The crossbar keeps the dying at a polite distance.
        ru: Перекладина держит умирающего на почтительном расстоянии.

  - key: crossbow
    type: weapon
    img: crossbow
    name: { en: Crossbow, ru: Арбалет }
    system:
      damage: d8
      ranged: true
      ammunition: bolts
      twoHanded: true
      bulky: true
      price: 45
      description:
        en: A week of practice undoes twenty years of knighthood.
        ru: Неделя упражнений перечёркивает двадцать лет рыцарской выучки.

  - key: headsmans-axe
    type: weapon
    img: battle-axe
    name: { en: Headsman’s axe, ru: Топор палача }
    system:
      damage: d10
      twoHanded: true
      bulky: true
      price: 60
      description:
        en: Works best when they kneel, but does not insist.
        ru: Удобнее, когда стоят на коленях, но он не настаивает.
