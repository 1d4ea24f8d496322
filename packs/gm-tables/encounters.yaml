folder: { en: Encounters, ru: Встречи }
documents:
  - key: encounters.road
    img: direction-signs
    name: { en: On the road, ru: На дороге }
    description:
      en: Draw a result, then press “Create and add to the fight” on its chat message.
      ru: Бросьте по таблице и нажмите в сообщении чата «Создать и ввести в бой».
    formula: 1d12
    rows:
      - range: [1, 2]
        link: bestiary/gallows-crow
        quantity: 1d4+2
        description:
          en: They sit along an empty gibbet and look you over for size.
          ru: Сидят рядком на пустой виселице и прикидывают ваш рост.
      - range: [3, 4]
        link: bestiary/deserter
        quantity: 1d4+1
        description:
          en: A cart lies across the road, and the bushes are arguing in whispers.
          ru: Поперёк дороги лежит телега, а кусты о чём-то спорят шёпотом.
      - range: [5, 6]
        link: bestiary/dead-debtor
        quantity: 1d4
        description:
          en: On the way to town, with grave dirt on the cuffs and a payment overdue.
          ru: Путь — в город, на рукавах — могильная земля, срок уплаты давно вышел.
      - link: bestiary/churchyard-sow
        quantity: 1d2
        description:
          en: The wayside graves have been dug up, and something in the ditch is still chewing.
          ru: Придорожные могилы разрыты, а в канаве кто-то ещё чавкает.
      - link: bestiary/drowned-ringer
        quantity: "1"
        description:
          en: A bell tolls at the ford. The nearest church has been under water for years.
          ru: У брода звонит колокол. Ближайшая церковь много лет как под водой.
      - link: bestiary/toll-knight
        description:
          en: The bridge fell long ago. The toll still stands.
          ru: Мост давно рухнул. Пошлину никто не отменял.
      - link: bestiary/shepherd-wolf
        description:
          en: Something grey trots behind you, and seems to be counting.
          ru: Следом трусит кто-то серый и, похоже, пересчитывает вас.
      - link: bestiary/hanged-lookout
        description:
          en: A voice from the oak at the crossroads asks for the password.
          ru: С дуба на перекрёстке спрашивают пароль.
      - link: bestiary/relief-scarecrow
        description:
          en: It stood in the middle of the field when you last looked.
          ru: Только что оно стояло посреди поля.
