folder: { en: "GLOG: artifacts", ru: "GLOG: артефакты" }
documents:
  - key: magic-ring
    type: artifact
    img: power-ring
    name: { en: Magic ring, ru: Волшебное кольцо }
    system:
      slots: 0
      dice: { value: 1, max: 1 }
      price: 0
      description:
        en: Always a little warmer than the finger. Holds no spell, only the means for one.
        ru: Всегда чуть теплее пальца. Заклинания в нём нет, только сила для него.

  - key: artifact-wand
    type: artifact
    img: crystal-wand
    name: { en: Enchanted wand, ru: Зачарованный жезл }
    system:
      dice: { value: 2, max: 2 }
      price: 0
      description:
        en: Knows one spell and is tired of waiting to be asked.
        ru: Знает одно заклинание и устал ждать, когда попросят.

  - key: artifact-ring
    type: artifact
    img: swirl-ring
    name: { en: Enchanted ring, ru: Зачарованный перстень }
    system:
      slots: 0
      dice: { value: 2, max: 2 }
      price: 0
      description:
        en: One spell is engraved inside, over several scratched-out names.
        ru: Внутри выгравировано заклинание — поверх нескольких затёртых имён.
