folder: { en: Tools, ru: Инструменты }
documents:
  - key: writing-kit
    type: gear
    img: quill-ink
    name: { en: Writing kit, ru: Письменный набор }
    system:
      price: 20
      description:
        en: Quill, ink and paper. Has ruined more people than the plague.
        ru: Перо, чернила, бумага. Сгубили больше народу, чем чума.

  - key: mason-tools
    type: gear
    img: trowel
    name: { en: Mason’s tools, ru: Инструменты каменщика }
    system:
      price: 20
      description:
        en: Trowel, chisel and plumb line. Ignore the knocking and finish the wall.
        ru: Мастерок, зубило, отвес. Не слушайте стук, докладывайте стену.

  - key: cooper-tools
    type: gear
    img: barrel
    name: { en: Cooper’s tools, ru: Инструменты бондаря }
    system:
      price: 20
      description:
        en: Adze, hoops and mallet. Anything fits in a barrel if you fold it.
        ru: Тесло, обручи, киянка. В бочку влезет кто угодно, если сложить.

  - key: carpenter-tools
    type: gear
    img: hand-saw
    name: { en: Carpenter’s tools, ru: Инструменты плотника }
    system:
      price: 20
      description:
        en: Saw, plane and auger. Cradles are slow, but the other line is booming.
        ru: Пила, рубанок, бурав. Люльки берут плохо, зато на гробы очередь.

  - key: smith-tools
    type: gear
    img: anvil
    name: { en: Smith’s tools, ru: Инструменты кузнеца }
    system:
      price: 30
      description:
        en: Hammer, tongs and file. Also the village’s dentistry.
        ru: Молот, клещи, напильник. Ими же в деревне лечат зубы.

  - key: crowbar
    type: gear
    img: crowbar
    name: { en: Crowbar, ru: Лом }
    system:
      price: 8
      description:
        en: Fits every lock, once.
        ru: Подходит к любому замку. По одному разу.

  - key: lockpicks
    type: gear
    img: lockpicks
    name: { en: Lockpicks, ru: Отмычки }
    system:
      price: 15
      description:
        en: A crowbar for the shy.
        ru: Лом для застенчивых.

  - key: grappling-hook
    type: gear
    img: grapple
    name: { en: Grappling hook, ru: Крюк-кошка }
    system:
      price: 9
      description:
        en: Tie the rope on first. Everyone learns this the same way.
        ru: Сначала привяжите верёвку. Все узнают это одинаково.

  - key: shackles
    type: gear
    img: manacles
    name: { en: Shackles, ru: Кандалы }
    system:
      price: 12
      description:
        en: Turn an enemy into luggage.
        ru: Превращают врага в поклажу.

  - key: chalk
    type: gear
    img: pencil
    name: { en: Chalk, ru: Мел }
    system:
      slots: 0
      price: 1
      description:
        en: Mark the way, and you will know when you are walking in circles.
        ru: Отмечайте дорогу — будете точно знать, что ходите кругами.

  - key: tent
    type: gear
    img: camping-tent
    name: { en: Tent, ru: Палатка }
    system:
      bulky: true
      price: 14
      description:
        en: Sleeps two. The wolves think of it as a wrapper.
        ru: На двоих. Волки считают её обёрткой.
