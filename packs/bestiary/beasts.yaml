folder: { en: Beasts, ru: Звери }
documents:
  - key: gallows-crow
    type: creature
    img: raven
    name: { en: Gallows crow, ru: Висельная ворона }
    system:
      hp: { value: 2, max: 2 }
      morale: 5
      armorTier: 0
      borg: { attackDR: 14, defenseDR: 10 }
      glog: { attack: 9, defense: 13, resistance: 8 }
      attacks:
        - { name: { en: Beak, ru: Клюв }, damage: d4 }
      special:
        en: Speaks the last words of everyone whose eyes it has eaten. One of them said where the money is.
        ru: Повторяет последние слова всех, кому выклевала глаза. Один из них сказал, где деньги.
      description:
        en: Fat as a bishop, and attends as many executions.
        ru: Толста, как епископ, и казней пропускает не больше.

  - key: churchyard-sow
    type: creature
    img: boar
    name: { en: Churchyard sow, ru: Погостная свинья }
    system:
      hp: { value: 16, max: 16 }
      morale: 8
      armorTier: 1
      borg: { attackDR: 10, defenseDR: 12 }
      glog: { attack: 12, defense: 8, resistance: 9 }
      attacks:
        - { name: { en: Tusks, ru: Клыки }, damage: d8 }
      special:
        en: Ignores the standing while anyone is down. Her belly holds 3d6 silver in wedding rings.
        ru: Пока кто-то лежит, на стоящих не смотрит. В брюхе — обручальных колец на 3d6 серебра.
      description:
        en: Has eaten her way through three generations of the parish and wants to meet the fourth.
        ru: Съела три поколения прихожан и хочет познакомиться с четвёртым.
