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

  - key: axe
    type: weapon
    img: wood-axe
    name: { en: Axe, ru: Топор }
    system:
      damage: d6
      price: 14
      description:
        en: Builds a house, heats it, and settles who inherits it.
        ru: Им избу рубят, им дрова колют, им и наследство делят.

  - key: spade
    type: weapon
    img: spade
    name: { en: Gravedigger’s spade, ru: Заступ могильщика }
    system:
      damage: d4
      bulky: true
      price: 8
      description:
        en: Puts people in, gets valuables out.
        ru: Людей закапывает, ценности откапывает.

  - key: hoe
    type: weapon
    img: rake
    name: { en: Hoe, ru: Мотыга }
    system:
      damage: d4
      bulky: true
      price: 5
      description:
        en: A head is much like a turnip, only less use.
        ru: Голова — та же репа, только пользы меньше.

  - key: pitchfork
    type: weapon
    img: pitchfork
    name: { en: Pitchfork, ru: Вилы }
    system:
      damage: d6
      twoHanded: true
      bulky: true
      price: 9
      description:
        en: The village’s court of appeal.
        ru: Деревенский суд последней инстанции.

  - key: shiv
    type: weapon
    img: bone-knife
    name: { en: Shiv, ru: Заточка }
    system:
      damage: d4
      price: 2
      description:
        en: Was a spoon until its third year inside.
        ru: Первые два года срока была ложкой.

  - key: rapier
    type: weapon
    img: stiletto
    name: { en: Rapier, ru: Шпага }
    system:
      damage: d6
      price: 40
      description:
        en: Makes a small hole, suitable for an open coffin.
        ru: "Дырочка выходит аккуратная: можно хоронить в открытом гробу."

  - key: spear
    type: weapon
    img: spear-feather
    name: { en: Spear, ru: Копьё }
    system:
      damage: d6
      bulky: true
      price: 15
      description:
        en: "The whole of a militiaman’s training: this end away from you."
        ru: "Вся наука ополченца: острым концом от себя."

  - key: pike
    type: weapon
    img: pikeman
    name: { en: Pike, ru: Пика }
    system:
      damage: d8
      twoHanded: true
      bulky: true
      price: 28
      description:
        en: Invincible in a crowd of three hundred. Awkward on stairs.
        ru: Непобедима в строю из трёхсот человек. На лестнице — хуже.

  - key: cheap-sword
    type: weapon
    img: shattered-sword
    name: { en: Cheap sword, ru: Дешёвый меч }
    system:
      damage: d6
      broken: true
      price: 8
      description:
        en: Let its last owner down at the worst moment. Needs mending before it can do the same for you.
        ru: Подвёл прежнего хозяина в самый нужный миг. Почините, и он подведёт вас.

  - key: sling
    type: weapon
    img: sling
    name: { en: Sling, ru: Праща }
    system:
      damage: d4
      ranged: true
      ammunition: shot
      price: 3
      description:
        en: Felled a giant once. Has been living on the story ever since.
        ru: Однажды свалила великана и с тех пор живёт этой славой.

  - key: club
    type: weapon
    img: wood-club
    name: { en: Club, ru: Дубина }
    system:
      damage: d4
      price: 1
      description:
        en: The first argument, and still undefeated.
        ru: Древнейший довод. До сих пор не опровергнут.

  - key: flail
    type: weapon
    img: flail
    name: { en: Threshing flail, ru: Цеп }
    system:
      damage: d8
      twoHanded: true
      bulky: true
      price: 30
      description:
        en: Separates grain from chaff and riders from horses.
        ru: Отделяет зерно от мякины, а всадника от лошади.
