folder: { en: Encounters, ru: Встречи }
documents:
  - key: encounters.town
    img: village
    name: { en: In town, ru: В городе }
    formula: 1d12
    description:
      en: Roll once a night, or when the party draws attention. Then roll for reaction.
      ru: Бросайте раз за ночь или когда отряд привлёк внимание. Затем бросьте реакцию.
    rows:
      - link: bestiary/thiefs-hand
        quantity: 1d4
        description:
          en: Working the crowd at a hanging.
          ru: Работают в толпе, пока все смотрят на казнь.
      - link: bestiary/body-snatcher
        quantity: 1d3
        description:
          en: Walking a drunk friend home. The friend is in a shroud.
          ru: Ведут домой перебравшего приятеля. Приятель в саване.
      - link: bestiary/flagellant
        quantity: 1d4
        description:
          en: The procession is one sinner short.
          ru: В процессии не хватает одного грешника.
      - link: bestiary/plague-peddler
        quantity: "1"
        description:
          en: Is setting up his stall. Nobody here is ill yet.
          ru: Раскладывает товар. Больных в городе пока нет.
      - link: bestiary/dead-debtor
        quantity: 1d4
        description:
          en: Mistakes one of you for the guarantor.
          ru: Кого-то из вас приняли за поручителя.
      - link: bestiary/scapegoat
        quantity: "1"
        description:
          en: Comes down the alley at a run. Behind it, torches.
          ru: Несётся по переулку. Следом — факелы.
      - link: bestiary/oven-devil
        quantity: "1"
        description:
          en: Leans out of a chimney and asks you to witness a signature.
          ru: Высунулся из трубы и просит заверить подпись.
      - link: bestiary/well-bred-ogre
        quantity: "1"
        description:
          en: Is giving a dinner and has had some cancellations.
          ru: Даёт званый ужин, а несколько гостей не смогли прийти.
      - link: bestiary/shepherd-wolf
        quantity: "1"
        description:
          en: Has brought six silent peasants to market, and counts you in.
          ru: Пригнал на торг шестерых притихших крестьян и пересчитывает их вместе с вами.
      - link: bestiary/hanged-lookout
        quantity: "1"
        description:
          en: On the elm by the gate. Whistles to someone as you pass.
          ru: Висит на вязе у ворот и свистит кому-то вам вслед.
      - link: bestiary/relief-scarecrow
        quantity: "1"
        description:
          en: In a cabbage patch. When you look back, it is at the fence.
          ru: Стоит в капусте. Оглянулись — уже у плетня.
      - link: bestiary/wishing-well
        quantity: "1"
        description:
          en: The square had one well yesterday. Nobody is sure which.
          ru: Вчера на площади был один колодец. Который — никто не помнит.

  - key: encounters.crypt
    img: crypt-entrance
    name: { en: Underground, ru: В подземелье }
    formula: 1d8
    description:
      en: Roll once an hour, or after a loud noise. Then roll for reaction.
      ru: Бросайте раз в час или после шума. Затем бросьте реакцию.
    rows:
      - link: bestiary/rat-synod
        quantity: 1d2
        description:
          en: In session, across the whole width of the passage.
          ru: Заседание идёт во всю ширину прохода.
      - link: bestiary/court-leech
        quantity: 1d3
        description:
          en: In the knee-deep water, receiving by appointment.
          ru: Воды по колено. Приём без записи.
      - link: bestiary/body-snatcher
        quantity: 1d3
        description:
          en: Digging in from above. First the earth, then the swearing.
          ru: Копают сверху. Сначала сыплется земля, потом брань.
      - link: bestiary/churchyard-sow
        quantity: "1"
        description:
          en: Wedged in a coffin to the shoulders. It will not hold her for long.
          ru: Застряла в гробу по плечи. Это ненадолго.
      - link: bestiary/millstone-nun
        quantity: "1"
        description:
          en: Guards a door and cannot tell you why.
          ru: Стережёт дверь и не может сказать почему.
      - link: bestiary/patient-bride
        quantity: "1"
        description:
          en: "At a laid table. She looks up: is it you?"
          ru: "Сидит за накрытым столом. Поднимает глаза: это ты?"
      - link: bestiary/assembled-saint
        quantity: "1"
        description:
          en: Going through the niches for a left foot.
          ru: "Перебирает ниши: ищет левую ступню."
      - link: bestiary/drowned-ringer
        quantity: "1"
        description:
          en: You hear him three rooms away. There is still time to leave.
          ru: Его слышно за три зала. Ещё можно уйти.
