folder: { en: Light, ru: Свет }
documents:
  - key: torch
    type: gear
    img: torch
    name: { en: Torch, ru: Факел }
    system:
      bundle: true
      price: 1
      description:
        en: For an hour you see ten paces and are seen from a thousand.
        ru: Целый час вы видите на десять шагов, а вас — за тысячу.

  - key: lantern
    type: gear
    img: old-lantern
    name: { en: Shuttered lantern, ru: Потайной фонарь }
    system:
      price: 12
      description:
        en: Burns six hours on a flask of oil. Close the shutter if you dislike what you see.
        ru: Горит шесть часов на одной склянке масла. Не нравится увиденное — закройте шторку.

  - key: lamp-oil
    type: gear
    img: oil-can
    name: { en: Lamp oil, ru: Ламповое масло }
    system:
      price: 2
      description:
        en: One flask, one filling. Sold as whale, a long way from the sea.
        ru: Склянка на одну заправку. Продаётся как китовое, хотя до моря месяц пути.

  - key: tinderbox
    type: gear
    img: flint-spark
    name: { en: Tinderbox, ru: Огниво }
    system:
      slots: 0
      price: 3
      description:
        en: Lights first time, unless it matters.
        ru: Срабатывает с первого раза, если спешить некуда.
