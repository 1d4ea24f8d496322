folder: { en: "Borg: scrolls", ru: "Borg: свитки" }
documents:
  - key: borg.scrolls-unclean
    img: tied-scroll
    name: { en: Unclean scroll, ru: Нечестивый свиток }
    formula: 1d1
    description:
      en: Wash your hands afterward.
      ru: После чтения вымойте руки.
    rows:
      - { link: items/worms-advance }

  - key: borg.scrolls-sacred
    img: scroll-unfurled
    name: { en: Sacred scroll, ru: Священный свиток }
    formula: 1d1
    description:
      en: Wash your hands first.
      ru: Перед чтением вымойте руки.
    rows:
      - { link: items/stay-of-burial }
