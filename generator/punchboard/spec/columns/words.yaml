# The words that tables of cards are written with, by meaning and then by language. Model-translated.
# Capitals, accents and `_` do not count. Among headings, an earlier word beats a later one.
title:
  en: name, title, label, heading, headline, caption
  de: titel, bezeichnung, überschrift
  fr: nom, titre, intitulé
  es: nombre, título
  it: nome, titolo
  nl: naam
  pl: nazwa, tytuł, imię
  cs: název, jméno, názov, meno
  sv: namn, navn, tittel, rubrik
  fi: nimi, otsikko
  hu: név, cím, megnevezés
  ro: nume, titlu, denumire
  hr: naziv, ime, naslov
  tr: ad, adı, isim, başlık
  id: nama, judul, tên
  el: όνομα, τίτλος
  ru: название, имя, заголовок, наименование, назва, ім'я, име
  zh: 名称, 名稱, 名字, 牌名, 卡名, 标题, 標題, 名, 姓名
  ja: 名前, タイトル, なまえ
  ko: 이름, 제목, 명칭, 카드명
# Says "card" and no more, so `Card Name` is `name`.
card:
  en: card, cards, piece, pieces, token, tokens, tile, tiles, item, deck
  de: karte, karten, der, stapel
  fr: carte, cartes, de, la, du, des
  es: carta, cartas, tarjeta, della, di, da, del
  nl: kaart, kaarten
  pl: karta, karty, kart, karet
  sv: kort
  fi: kortti, kortin
  hu: kártya
  ru: карта, карты, карт, карточка, карточки, карточек, картка, картки
  zh: 卡牌, 卡片, 卡, 牌
  ja: カード, の
  ko: 카드
# After a word for the quantity: `Copies in the box`, `Ilość w talii`.
in-deck:
  en: in, per, of, the, each, to, print, box, game, set, total, pack, pile, main, needed
  de: im, pro, spiel, je, gesamt
  fr: dans, le, par, jeu, paquet, pioche, d, à, imprimer
  es: en, el, por, mazo, baraja, juego, nel, mazzo, no, baralho, jogo
  pl: w, talii, grze, v, balíčku
  ru: в, колоде, игре, колоді
# What a column in one of several languages ends with: `name_de`, `Text (EN)`.
language:
  en: en, eng, english, de, ger, deu, german, fr, fra, french, es, spa, spanish, it, ita, italian, pt, br, nl, pl, cs,
    cz, sv, fi, hu, tr, ru, rus, russian, uk, ua, zh, cn, tw, chs, cht, chinese, ja, jp, jpn, japanese, ko, kr, korean
# Headings that are a title where the table has no other.
subject:
  en: word, term, character, hero, role, person, event, location, place, spell, monster, creature, unit,
    weapon, action, building, topic, keyword
  de: wort, begriff, rolle, ereignis, ort
  fr: mot, personnage, rôle, lieu, événement
  es: palabra, personaje, parola, palavra
  nl: woord
  pl: słowo, hasło, slovo
  ru: слово, персонаж, роль
  zh: 词语, 单词, 角色
  ja: 単語
  ko: 단어
count:
  en: count, qty, quantity, copies, counts, cnt, qnt, qnty, quant, quantities, how many, pcs, print count,
    print quantity, print qty, to print, total count, total quantity, total copies, duplicates, dupes, in deck
  de: anzahl, anz, menge, stück, stückzahl, stk, exemplare, kopien
  fr: quantité, qté, exemplaires, nb, nombre d'exemplaires, nb exemplaires, nombre exemplaires
  es: cantidad, cant, copias, unidades, ejemplares
  it: quantità, qtà, copie
  pt: quantidade, qtd, qtde, qtdade
  nl: aantal, hoeveelheid, exemplaren
  pl: ilość, ile sztuk, liczba sztuk, ilość sztuk, sztuk, sztuki, szt, ile, liczba kopii, kopie
  cs: počet, množství, množstvo, kusů, počet kusů, ks
  sv: antal, antall
  fi: määrä, lukumäärä, kpl, lkm
  hu: darab, darabszám, db, mennyiség
  ro: cantitate, bucăți
  hr: količina, komada
  tr: adet, miktar
  el: ποσότητα
  ru: количество, кол-во, колво, штук, шт, копий, копии, тираж, кількість, брой
  zh: 数量, 數量, 张数, 張數, 份数, 份數, 个数, 個數
  id: jumlah, số lượng
  ja: 枚数, 個数, 部数
  ko: 수량, 매수, 장수, 개수, 갯수
# The quantity in most decks, and a sum of money or a chance in some.
likely-count:
  en: amount, amt, frequency, freq, copy, repeat, repeats, occurrences, multiplicity, times, print,
    duplicates, duplication, dupes, iterations, repetitions, reps, occurences, occurrence, prints, multiple,
    appearances, replicas
  de: häufigkeit, wiederholungen, vorkommen
  fr: fréquence, répétitions
  es: frecuencia, repeticiones, veces
  it: frequenza, ripetizioni
  pt: frequência, repetições
  ru: частота, повторы, повторений
# Now and then the quantity.
maybe-count:
  en: cards, deck, pieces, tokens, tiles, supply, stock, instances, distribution, multiples, q
  de: karten
  fr: cartes
  es: cartas
# Before a word for cards or copies: `No. of cards`. Alone, it may be a quantity, a rank or a row's number.
number:
  en: number, num, no, nr,#, n, nbr, x
  de: nummer, zahl
  fr: numéro, nombre, n°, nº
  es: número, núm
  pl: numer, liczba, číslo
  hu: szám
  ru: номер, число
  zh: 数, 數
  ko: 수
row-number:
  en: id, index, idx, row, serial, uid, uuid, guid, key, slug, code, ref, order, sort, sort order, seq
  de: lfd nr, lfd
  pl: lp
  hu: sorszám
  ru: № п/п, п/п, код
  zh: 序号, 序號, 编号, 編號
  ja: 番号
  ko: 번호
cost:
  en: cost, price, mana, mana cost, costs, casting cost, energy cost, play cost, cmc, cost text, cost value
  de: kosten, preis
  fr: coût, prix
  es: coste, costo, precio
  it: prezzo
  pt: custo, preço
  nl: prijs
  pl: koszt, cena
  sv: kostnad, pris
  fi: hinta
  hu: ár, költség
  tr: maliyet, fiyat
  el: κόστος
  ru: стоимость, цена, мана, вартість, ціна
  zh: 费用, 費用, 费, 花费, 消耗, 价格, 價格, 成本, 耗能, 花費, 法力, 能耗
  ja: コスト, 値段
  ko: 비용, 코스트, 가격
type:
  en: type, kind, class, category, suit, type line, types, faction, deck, group, family
  de: typ, kategorie, klasse, gattung, fraktion, gruppe
  fr: catégorie, classe, famille, groupe
  es: tipo, categoría, clase, palo, mazo, tipologia, seme, naipe
  nl: soort
  pl: rodzaj, kategoria, klasa, druh
  sv: kategori
  fi: tyyppi, luokka
  hu: típus, fajta
  ro: tip, vrsta
  tr: tür
  el: τύπος, κατηγορία
  ru: тип, вид, категория, класс, масть, фракция
  zh: 类型, 類型, 种类, 種類, 类别, 類別, 分类, 花色
  ja: タイプ, 種別, 分類, カテゴリ, カテゴリー
  ko: 종류, 유형, 타입, 분류
# A narrower type, which is printed after the type.
subtype:
  en: subtype, sub type, subtypes, minor type, minor types, subcategory, sub category, subclass
  de: untertyp, unterkategorie
  fr: sous type, sous catégorie
  es: subtipo, subcategoría, sottotipo
  ru: подтип
  zh: 子类型, 子類型
  ja: サブタイプ
# Several words in one cell, each of which is a tag.
tags:
  en: tags, tag, keywords, traits
  de: schlagwörter, schlüsselwörter, merkmale
  fr: mots clés, étiquettes
  es: etiquetas, palabras clave, rasgos, parole chiave
  ru: теги, ключевые слова
  zh: 标签, 標籤, 关键词
  ja: タグ, キーワード
  ko: 태그, 키워드
# What else sorts a deck, and gives it colours if its type does not.
class:
  en: rarity, element, school, tier, level, age, era, difficulty, set, expansion, theme, topic, tribe, race, phase,
    region, team, alignment
  de: seltenheit, stufe, thema, schwierigkeit
  fr: rareté, élément, niveau, thème, difficulté
  es: rareza, raridade, rarità, elemento, nivel, livello, tema, dificultad, dificuldade
  ru: редкость, уровень, стихия, тема
  zh: 稀有度, 等级, 等級, 属性, 屬性
  ja: レアリティ, レベル
text:
  en: text, description, rules, rules text, effect, ability, body, rule, desc, effects, abilities, effect text,
    ability text, body text, main text, oracle text, game text, front text, content, contents, instructions,
    prompt, statement, message, task, challenge, dare, descr, details, instruction, definition
  de: beschreibung, effekt, fähigkeit, regeln, regeltext, wirkung, inhalt, aufgabe
  fr: texte, effet, capacité, règle, règles, pouvoir, contenu
  es: texto, descripción, efecto, habilidad, reglas, contenido
  it: testo, descrizione, effetto, abilità
  pt: descrição, efeito, habilidade
  nl: tekst, beschrijving, omschrijving
  pl: opis, efekt, treść, działanie, zdolność, popis, schopnost
  sv: beskrivning, beskrivelse
  fi: teksti, kuvaus, vaikutus
  hu: szöveg, leírás, hatás
  ro: descriere, efect
  tr: metin, açıklama, etki
  el: κείμενο, περιγραφή
  ru: текст, описание, эффект, способность, свойство, действие, опис, ефект
  id: deskripsi, efek, mô tả
  zh: 效果, 描述, 说明, 說明, 文本, 能力, 技能, 内容, 內容, 文字, 效果描述
  ja: 効果, テキスト, 説明, 本文
  ko: 효과, 설명, 텍스트, 내용, 능력
question:
  en: question, riddle, clue
  de: frage
  es: pregunta, domanda, pergunta
  nl: vraag
  pl: pytanie, otázka
  sv: fråga, spørsmål, spørgsmål
  fi: kysymys
  hu: kérdés
  tr: soru
  ru: вопрос, питання
  zh: 问题, 問題, 题目
  ja: 質問
  ko: 질문, 문제
answer:
  en: answer, solution, correct answer, right answer, correct, correct option, correct choice, ans, answer key,
    answer index, correct index, correct answer index, correct letter
  de: antwort, lösung, richtige antwort, richtig
  fr: réponse, bonne réponse, réponse correcte
  es: respuesta, solución, risposta, resposta, respuesta correcta, correcta, resposta correta, correta,
    risposta corretta, risposta esatta
  nl: antwoord
  pl: odpowiedź, odpověď, poprawna odpowiedź, správná odpověď
  sv: svar
  fi: vastaus
  hu: válasz
  tr: cevap
  ru: ответ, відповідь, правильный ответ
  zh: 答案, 正确答案, 正確答案
  ja: 答え, 解答, 正解
  ko: 정답, 답
# With a number, one line of the text: `Line 1`.
text-line:
  en: line, text, desc, description, body, text line
  de: zeile
  fr: ligne, texte
  es: línea, texto, linha, riga
# It follows the answer, and would give it away.
explanation:
  en: explanation, rationale, reason, why, answer explanation
  de: erklärung, erläuterung, begründung
  fr: explication
  es: explicación, spiegazione, explicação
  nl: uitleg
  pl: wyjaśnienie
  ru: объяснение, пояснение
  zh: 解析, 解释
  ja: 解説
  ko: 해설
# In the headings of the answers that stand beside the right one.
wrong:
  en: wrong, incorrect, false, distractor, distractors, decoy, fake
  de: falsch, falsche
  fr: mauvaise, mauvaises, fausse, faux
  es: incorrecta, incorrectas, falsa, errada, incorreta, sbagliata, errata
  ru: неправильный, неверный
# In YAML or JSON, the key under which a group lists its cards.
members:
  en: cards, questions, prompts, challenges
  de: karten, fragen
  fr: cartes
  es: cartas, preguntas, perguntas, domande
  pl: karty
# A list to choose from, in one cell.
choices:
  en: options, choices, answers, alternatives
  de: antworten, optionen
  fr: choix, propositions, réponses
  es: opciones, respuestas, opzioni, risposte, opções, alternativas
  ru: варианты, ответы
  zh: 选项, 選項
  ja: 選択肢
flavor:
  en: flavor, flavour, flavor text, flavour text, lore, quote, fluff, fluff text, flavortext, flavourtext, snark
  de: zitat, flufftext, stimmungstext
  fr: citation, ambiance, texte d'ambiance
  es: cita, ambientación, citazione, citação
  nl: citaat
  pl: cytat, citát
  ru: цитата, флейвор, художественный текст, лор
  zh: 背景故事, 风味文字, 背景描述, 台词
  ja: フレーバー, フレーバーテキスト
  ko: 플레이버, 플레이버 텍스트
art:
  en: art, image, picture, img, illustration, artwork, photo, pic, graphic, portrait, images, sprite, texture,
    thumbnail
  de: bild, grafik, foto, abbildung
  fr: visuel, dessin
  es: imagen, ilustración, immagine, illustrazione, imagem, arte
  nl: afbeelding, plaatje
  pl: obraz, obrazek, grafika, ilustracja
  sv: billede, bilde
  fi: kuva
  hu: kép
  tr: resim, görsel
  el: εικόνα
  ru: изображение, картинка, иллюстрация, рисунок, арт, зображення
  zh: 图片, 圖片, 插图, 插画, 图, 圖
  ja: 画像, イラスト, 絵
  ko: 이미지, 그림, 일러스트
icon:
  en: icon, emblem, symbol
  fr: icône, symbole
  es: icono, símbolo, icona, ícone
  nl: icoon, pictogram
  pl: ikona, ikon
  ru: иконка, значок, символ
  zh: 图标, 圖標, 圖示
  ja: アイコン
  ko: 아이콘
color:
  en: color, colour, background color, background colour, bg color, accent, border color, frame color
  de: farbe
  fr: couleur
  it: colore, cor
  nl: kleur
  pl: kolor, barva, farba
  sv: färg, farve, farge
  fi: väri
  hu: szín
  ro: culoare, boja
  tr: renk
  el: χρώμα
  ru: цвет, колір
  zh: 颜色, 顏色
  ja: 色, カラー
  ko: 색, 색상, 색깔
front:
  en: front, face, front side, frontside, fronts, obverse, side a
  de: vorderseite, vorne
  fr: recto
  es: frente, anverso, cara, fronte
  nl: voorkant, voorzijde
  pl: przód, awers, líc
  sv: framsida, forside
  ru: лицо, лицевая сторона, аверс
  zh: 正面
  ja: 表, 表面, おもて
  ko: 앞면
back:
  en: back, back side, backside, backs, cardback, reverse, rear, side b
  de: rückseite, rücken, hinten
  fr: verso, dos
  es: reverso, dorso, retro
  nl: achterkant, achterzijde
  pl: tył, rewers, rub
  sv: baksida, bagside, bakside
  ru: рубашка, оборот, обратная сторона, реверс
  zh: 背面, 卡背, 牌背
  ja: 裏, 裏面, うら
  ko: 뒷면
# Beside a word for a picture or a side: `Image URL`, `back file`.
file:
  en: file, filename, file name, path, url, link, src
  de: datei, dateiname
  fr: fichier, archivo
# What designers write to themselves.
note:
  en: notes, note, comments, comment, remarks, todo, to do, done, designer notes, design notes, dev notes,
    playtest notes, balance notes, art notes, art direction, art description, art prompt, image prompt,
    image description, printed, changed, implemented, tested, finished, reviewed, approved, last updated, changelog,
    version, revision, art idea, art concept, art brief, image idea, illustration notes, illustration prompt,
    illustration description, artwork description, picture description, created, created at, updated, updated at,
    modified, last modified, date added, balance, balancing, balance score, feedback, design intent
  de: notizen, notiz, kommentar, kommentare, anmerkung, anmerkungen, bemerkung, erledigt, fertig
  fr: commentaire, commentaires, remarque, remarques, fait
  es: notas, nota, comentarios, comentario, observaciones, observações, commenti
  nl: opmerking, opmerkingen, notities
  pl: uwagi, notatki, komentarz, poznámka, poznámky
  ru: заметки, примечание, примечания, комментарий, комментарии, готово
  zh: 备注, 備註
  ja: 備考, メモ
  ko: 비고, 메모
# The last word of such a heading: `Rules team comments`.
remark:
  en: notes, comment, comments, todo, remarks
# What a column says of how far each card has come.
progress:
  en: done, todo, to do, wip, draft, final, finished, complete, completed, in progress, implemented, not implemented,
    not started, tested, untested, testing, approved, idea, concept, planned, review, needs art, needs testing, ok,
    changed, unchanged, updated, new, printed, playtesting, playtested
# Heads ticks that may say which rows are in the deck.
in-use:
  en: enabled, include, included, print, to print, in deck, in use, in game, disabled, exclude, excluded, skip,
    deprecated, removed, obsolete
  de: drucken
  fr: imprimer
  es: imprimir
# What other card makers need to know.
tool:
  en: template, template back, template front, layout, css, css class, html, style, stylesheet, font, font size,
    script, class name, scene, frame, overlay, text size, title size, text color, text colour
# One word of a heading over such a program's code.
code:
  en: script, code, logic, function, func, method, handler, callback, params, parameters, args, json, data, key, on,
    action, actions
# One word that makes a heading such a setting: `Art offset X`.
setting:
  en: font, fontsize, offset, css, prefab, sfx, vfx, px, rgb, uuid, guid, checksum, checksums
# Figures on a card, and so no quantity.
stat:
  en: value, points, vp, score, rank, level, tier, attack, atk, defense, defence, def, health, hp, life, power,
    strength, toughness, damage, speed, range, armor, armour, gold, energy, players, player, age, era, size, weight,
    move, initiative, difficulty, rarity, round, year, time, duration
  de: wert, punkte, stufe, angriff, stärke, leben
  fr: valeur, niveau, attaque, force, vie
  es: valor, puntos, nivel, ataque, defensa, vida, fuerza, valore, punti
  pl: wartość, punkty, siła, atak, poziom
  ru: очки, сила, атака, защита, здоровье, уровень
  zh: 攻击, 攻击力, 生命, 防御, 等级, 分数, 点数
  ja: 攻撃力, 体力, レベル, パワー
  ko: 공격력, 체력, 레벨, 점수
sum:
  en: total, totals, sum, sums, subtotal, subtotals, sub total, grand total, checksum
  de: summe, gesamt, insgesamt, gesamtsumme, zwischensumme
  fr: totaux, somme, sous-total, total général
  es: totales, suma, totale, somma, soma, totais
  nl: totaal, som, subtotaal
  pl: razem, łącznie, ogółem, celkem, součet, spolu
  sv: summa, totalt, i alt
  fi: yhteensä
  hu: összesen, összeg
  hr: ukupno
  tr: toplam
  el: σύνολο
  ru: итого, всего, сумма, итог, разом, всього
  zh: 合计, 合計, 总计, 總計, 小计, 总数, 總數, 共计, 总和
  ja: 小計, 計, 総計
  ko: 합계, 총계, 소계, 총합
# These are names too often to settle anything alone.
average:
  en: average, averages, avg, mean, median, min, max, minimum, maximum, stdev, std dev, standard deviation,
    percent, percentage, count
  de: durchschnitt, mittelwert, schnitt
  fr: moyenne
  es: promedio, media
  nl: gemiddelde, gemiddeld
  pl: średnia, průměr
  sv: medel, gennemsnit, snitt
  fi: keskiarvo
  hu: átlag
  tr: ortalama
  ru: среднее, в среднем, середнє
  zh: 平均, 平均值
  ko: 평균
"yes":
  en: yes, true, y, x, ✓, ✔, ✔️, ☑, ✅, ☒
  de: ja, wahr, j
  fr: oui, vrai
  es: sí, verdadero, vero, sim, verdadeiro
  nl: waar
  pl: tak, prawda, ano, pravda
  sv: sant, sand, sann
  fi: kyllä, tosi
  hu: igen, igaz
  ro: da
  tr: evet, doğru
  el: ναι
  ru: да, истина, так
  zh: 是, 有, √
  ja: はい, ○, 〇, あり
  ko: 예, 네
"no":
  en: no, false, n, ☐, ✗, ✘, ❌
  de: nein, falsch
  fr: non, faux
  es: falso, não
  nl: nee, onwaar
  pl: nie, fałsz, ne, nepravda
  sv: nej, nei, falskt, falsk, usann
  fi: ei, epätosi
  hu: nem, hamis
  ro: nu
  tr: hayır, yanlış
  el: όχι
  ru: нет, ложь, ні
  zh: 否, 无, 無
  ja: いいえ, なし
  ko: 아니요, 아니오
# Colours by their CSS names.
colors:
  red: rot, rouge, rojo, roja, rosso, vermelho, rood, czerwony, czerwona, červená, röd, rød, punainen, piros, kırmızı,
    красный, красная, червоний, 红, 红色, 紅, 紅色, 赤, 빨강, 빨간색
  green: grün, vert, verte, verde, groen, zielony, zielona, zelená, grön, grøn, grønn, vihreä, zöld, yeşil, зелёный,
    зелёная, зелений, 绿, 绿色, 綠, 綠色, 緑, 초록, 녹색
  blue: blau, bleu, bleue, azul, blu, azzurro, blauw, niebieski, niebieska, modrá, blå, sininen, kék, mavi, синий,
    синяя, голубой, синій, 蓝, 蓝色, 藍, 藍色, 青, 파랑, 파란색
  yellow: gelb, jaune, amarillo, amarilla, giallo, amarelo, geel, żółty, żółta, žlutá, gul, keltainen, sárga, sarı,
    жёлтый, жёлтая, жовтий, 黄, 黄色, 黃, 黃色, 노랑, 노란색
  orange: naranja, arancione, laranja, oranje, pomarańczowy, oranžová, oranssi, turuncu, оранжевый, 橙, 橙色,
    オレンジ, 주황
  purple: lila, violett, violet, morado, violeta, púrpura, viola, roxo, paars, fioletowy, fialová, mor, фиолетовый,
    紫, 紫色, 보라
  pink: rosa, rose, roze, różowy, růžová, розовый, 粉, 粉色, ピンク, 분홍
  brown: braun, marron, brun, marrone, marrom, bruin, brązowy, hnědá, ruskea, barna, коричневый, 棕色, 茶, 갈색
  black: schwarz, noir, noire, negro, negra, nero, preto, zwart, czarny, czarna, černá, svart, musta, fekete, siyah,
    чёрный, чёрная, 黑, 黑色, 黒, 검정
  white: weiß, blanc, blanche, blanco, blanca, bianco, branco, wit, biały, biała, bílá, vit, hvid, valkoinen, fehér,
    beyaz, белый, белая, 白, 白色, 흰색
  gray: grey, grau, gris, grigio, cinza, grijs, szary, šedá, grå, серый, 灰, 灰色, 회색
  gold: or, oro, dorado, goud, złoty, золотой, 金, 金色
