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
