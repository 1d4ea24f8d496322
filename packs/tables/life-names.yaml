folder: { en: Names, ru: Имена }
documents:
  - key: life.names-male
    img: quill-ink
    name: { en: Men’s names, ru: Мужские имена }
    formula: 1d30
    rows:
      - { key: anselm, text: { en: Anselm, ru: Ансельм } }
      - { key: arkhip, text: { en: Arkhip, ru: Архип } }
      - { key: bertold, text: { en: Bertold, ru: Бертольд } }
      - { key: bogdan, text: { en: Bogdan, ru: Богдан } }
      - { key: casimir, text: { en: Casimir, ru: Казимир } }
      - { key: demyan, text: { en: Demyan, ru: Демьян } }
      - { key: dietrich, text: { en: Dietrich, ru: Дитрих } }
      - { key: efim, text: { en: Efim, ru: Ефим } }
      - { key: emmerich, text: { en: Emmerich, ru: Эммерих } }
      - { key: florian, text: { en: Florian, ru: Флориан } }
      - { key: gaspar, text: { en: Gaspar, ru: Гаспар } }
      - { key: gleb, text: { en: Gleb, ru: Глеб } }
      - { key: gordey, text: { en: Gordey, ru: Гордей } }
      - { key: ignat, text: { en: Ignat, ru: Игнат } }
      - { key: jacob, text: { en: Jacob, ru: Якоб } }
      - { key: kondrat, text: { en: Kondrat, ru: Кондрат } }
      - { key: lambert, text: { en: Lambert, ru: Ламберт } }
      - { key: lavr, text: { en: Lavr, ru: Лавр } }
      - { key: lukas, text: { en: Lukas, ru: Лукас } }
      - { key: matvey, text: { en: Matvey, ru: Матвей } }
      - { key: miron, text: { en: Miron, ru: Мирон } }
      - { key: nazar, text: { en: Nazar, ru: Назар } }
      - { key: osip, text: { en: Osip, ru: Осип } }
      - { key: prokhor, text: { en: Prokhor, ru: Прохор } }
      - { key: radomir, text: { en: Radomir, ru: Радомир } }
      - { key: severin, text: { en: Severin, ru: Северин } }
      - { key: tikhon, text: { en: Tikhon, ru: Тихон } }
      - { key: ulrich, text: { en: Ulrich, ru: Ульрих } }
      - { key: vatslav, text: { en: Vatslav, ru: Вацлав } }
      - { key: zakhar, text: { en: Zakhar, ru: Захар } }

  - key: life.names-female
    img: quill-ink
    name: { en: Women’s names, ru: Женские имена }
    formula: 1d30
    rows:
      - { key: adela, text: { en: Adela, ru: Адела } }
      - { key: agata, text: { en: Agata, ru: Агата } }
      - { key: aglaya, text: { en: Aglaya, ru: Аглая } }
      - { key: anfisa, text: { en: Anfisa, ru: Анфиса } }
      - { key: beata, text: { en: Beata, ru: Беата } }
      - { key: bozhena, text: { en: Bozhena, ru: Божена } }
      - { key: darina, text: { en: Darina, ru: Дарина } }
      - { key: dorothea, text: { en: Dorothea, ru: Доротея } }
      - { key: elsa, text: { en: Elsa, ru: Эльза } }
      - { key: faina, text: { en: Faina, ru: Фаина } }
      - { key: glafira, text: { en: Glafira, ru: Глафира } }
      - { key: greta, text: { en: Greta, ru: Грета } }
      - { key: ida, text: { en: Ida, ru: Ида } }
      - { key: isolda, text: { en: Isolda, ru: Изольда } }
      - { key: klara, text: { en: Klara, ru: Клара } }
      - { key: lukerya, text: { en: Lukerya, ru: Лукерья } }
      - { key: marfa, text: { en: Marfa, ru: Марфа } }
      - { key: matilda, text: { en: Matilda, ru: Матильда } }
      - { key: milena, text: { en: Milena, ru: Милена } }
      - { key: nastasya, text: { en: Nastasya, ru: Настасья } }
      - { key: ottilia, text: { en: Ottilia, ru: Оттилия } }
      - { key: pelageya, text: { en: Pelageya, ru: Пелагея } }
      - { key: renata, text: { en: Renata, ru: Рената } }
      - { key: sabina, text: { en: Sabina, ru: Сабина } }
      - { key: taisia, text: { en: Taisia, ru: Таисия } }
      - { key: ulyana, text: { en: Ulyana, ru: Ульяна } }
      - { key: varvara, text: { en: Varvara, ru: Варвара } }
      - { key: wanda, text: { en: Wanda, ru: Ванда } }
      - { key: yadviga, text: { en: Yadviga, ru: Ядвига } }
      - { key: zlata, text: { en: Zlata, ru: Злата } }
