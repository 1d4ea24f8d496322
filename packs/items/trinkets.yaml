folder: { en: Trinkets, ru: Безделушки }
documents:
  - key: beads
    type: gear
    img: primitive-necklace
    name: { en: Beads, ru: Бусы }
    system:
      slots: 0
      price: 2
      description:
        en: Glass, clay and a few that are plainly teeth.
        ru: Стекло, глина и несколько штук, подозрительно похожих на зубы.

  - key: wooden-medallion
    type: gear
    img: tribal-pendant
    name: { en: Wooden medallion, ru: Деревянный медальон }
    system:
      slots: 0
      price: 1
      description:
        en: The carved face is a mother or a badger.
        ru: На нём вырезана не то мать, не то барсук.

  - key: holy-symbol
    type: gear
    img: holy-symbol
    name: { en: Holy symbol, ru: Священный символ }
    system:
      slots: 0
      price: 3
      description:
        en: Two sticks and some string. The god is about as sturdy.
        ru: Две щепки и бечёвка. Бог примерно такой же прочности.

  - key: silvered-ring
    type: gear
    img: ring
    name: { en: Silvered ring, ru: Посеребрённое кольцо }
    system:
      slots: 0
      price: 40
      description:
        en: Solid silver, if you sell it after dark.
        ru: Чистое серебро, если продавать в сумерках.

  - key: rosary
    type: gear
    img: prayer-beads
    name: { en: Rosary, ru: Чётки }
    system:
      slots: 0
      price: 40
      description:
        en: Counts prayers and interest equally well.
        ru: Одинаково удобно считать молитвы и проценты.

  - key: silver-holy-symbol
    type: gear
    img: gothic-cross
    name: { en: Silver holy symbol, ru: Серебряный священный символ }
    system:
      slots: 0
      price: 40
      description:
        en: Will save you once for certain, at the pawnshop.
        ru: Один раз спасёт наверняка — у скупщика.

  - key: small-book
    type: gear
    img: book-cover
    name: { en: Small book, ru: Книжица }
    system:
      slots: 0
      price: 40
      description:
        en: Lives of the martyrs. Everyone dies at the end.
        ru: Жития мучеников. В конце все умирают.

  - key: heirloom-ring
    type: gear
    img: skull-ring
    name: { en: Crested silver ring, ru: Фамильный перстень }
    system:
      slots: 0
      price: 80
      description:
        en: Cut from the fingers of seven generations.
        ru: Серебряный, с гербом. Семь поколений снимали его с остывших пальцев.

  - key: heirloom-seal
    type: gear
    img: stamper
    name: { en: Family seal, ru: Фамильная печать }
    system:
      slots: 0
      price: 80
      description:
        en: Creditors know the crest from across the street.
        ru: Этот герб кредиторы узнают с другого конца улицы.

  - key: trinket
    type: gear
    img: gem-pendant
    name: { en: Trinket, ru: Безделушка }
    system:
      slots: 0
      price: 10
      description:
        en: A gift from someone who had to give you something.
        ru: Подарок от того, кому неудобно было прийти с пустыми руками.

  - key: fortune-cards
    type: gear
    img: card-random
    name: { en: Fortune cards, ru: Гадальные карты }
    system:
      slots: 0
      price: 8
      description:
        en: The Gallows is worn soft from coming up.
        ru: «Виселица» выпадает так часто, что истёрлась до дыр.

  - key: runes
    type: gear
    img: rune-stone
    name: { en: Runes, ru: Руны }
    system:
      slots: 0
      price: 6
      description:
        en: Two dozen pebbles, each with its own bad news.
        ru: Две дюжины камешков, и на каждом своя дурная весть.
