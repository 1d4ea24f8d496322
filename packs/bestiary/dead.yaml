folder: { en: The dead, ru: Нежить }
documents:
  - key: dead-debtor
    type: creature
    img: shambling-zombie
    name: { en: Dead debtor, ru: Мёртвый должник }
    system:
      hp: { value: 7, max: 7 }
      morale: null
      armorTier: 0
      borg: { attackDR: 10, defenseDR: 12 }
      glog: { attack: 9, defense: 8, resistance: 12 }
      attacks:
        - { name: { en: Worn-out hands, ru: Стёртые руки }, damage: d4 }
      special:
        en: Rises again each dusk until someone burns the note nailed to its back, or pays the 2d6 silver.
        ru: Встаёт каждый вечер, пока не сожгут вексель, прибитый к спине, или не выплатят 2d6 серебра.
      description:
        en: The contract said nothing about death.
        ru: Про смерть в договоре ничего не было.

  - key: drowned-ringer
    type: creature
    img: ringing-bell
    name: { en: Drowned bell-ringer, ru: Утопший звонарь }
    system:
      hp: { value: 24, max: 24 }
      morale: null
      armorTier: 2
      borg: { attackDR: 10, defenseDR: 14 }
      glog: { attack: 13, defense: 7, resistance: 13 }
      attacks:
        - { name: { en: Bell clapper, ru: Язык колокола }, damage: d10 }
      special:
        en: Wears the bell. Whoever hits him with metal is deaf until the next rest. He cannot see, and goes for whoever spoke last.
        ru: Носит колокол на себе. Кто ударит по нему металлом, глохнет до отдыха. Звонарь слеп и идёт на того, кто говорил последним.
      description:
        en: Went down with the belfry, ringing the flood alarm. Still thinks that nobody heard.
        ru: Ушёл под воду вместе с колокольней, пока бил в набат. До сих пор думает, что его не услышали.
