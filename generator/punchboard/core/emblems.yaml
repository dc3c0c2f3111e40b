# Built-in icons, and the words that call each to mind. Model-translated.
# The languages stand in this order: English | German | French | Spanish and Portuguese | Italian | others.
# Capitals, accents and plural endings do not count.

# What cards do. These are also looked for in rules, where the earliest word wins.
effects:
  cards: draw redraw | ziehe ziehen zieht | pioche piochez piocher | roba robar compre | pesca peschi |
    抽 ドロー 引く возьмите
  delete: discard trash exile | abwerfen ablegen | défausse défaussez | descarta descarte | scarta | 弃 棄
    捨て сброс
  shuffle-variant: shuffle reshuffle random | mische mischen | mélange mélangez | baraja embaralhe |
    mescola | 洗牌
  swap-horizontal-bold: swap trade exchange switch barter | tausche tauschen handel | échange |
    intercambia troca troque | scambia | 交换 交換 обмен
  robber: steal thief rogue bandit robber robbery theft heist burglar | stiehl dieb räuber | voleur
    volez | ladrón ladrão roube | ladro ruba | 偷 盗 вор
  dice-multiple: dice roll reroll gamble | würfel würfle würfeln | relance | dado | dado dadi | 骰 ダイス
    サイコロ кубик
  sword-cross: attack atk combat battle strike fight fighter warrior melee duel assault war raid |
    angriff kampf krieger krieg | attaque combat guerrier guerre | ataque combate guerrero guerreiro
    guerra | attacco guerriero guerra | 攻击 攻擊 攻撃 战士 戰 атака воин бой
  flare: damage dmg explode explosion blast burst | schaden explosion | dégât explosion | daño dano
    explosión | danno danni | 伤害 傷害 ダメージ урон
  shield: shield defense defence def defend defensive defender armor armour guard guardian tank block
    protect protection ward prevent | schild verteidigung rüstung schutz wache | bouclier défense armure
    garde | escudo defensa defesa armadura | scudo difesa armatura | 盾 防御 防禦 护甲 盔甲 щит защита броня
  heart-plus: heal healer healing cure restore regenerate support | heile heilen heilung | soin soigne |
    cura curar | cura guarisci | 治疗 治療 恢复 回復 лечение
  skull: destroy kill death dead die slay sacrifice skull monster enemy villain boss curse undead zombie
    skeleton doom | zerstöre tod fluch monster gegner | mort monstre détruisez ennemi | muerte morte
    monstruo monstro destruye enemigo | morte mostro distruggi | 死 消灭 摧毁 破壊 怪 смерть монстр
  run-fast: move movement run dash sprint flee escape retreat rush swift charge | bewege bewegung flucht
    | déplacez déplacement avancez fuite | mueve movimiento avanza avance movimento | muovi movimento |
    移动 移動 движение
  circle-multiple: coin gold money wealth credit income pay cash fund dollar tax profit | gold geld
    münze steuer | argent pièce | oro ouro moneda moeda dinero dinheiro | oro moneta monete denaro | 金币
    金幣 钱 錢 コイン золото монет деньги
  trophy: victory vp win winner trophy champion prize | sieg siegpunkt | victoire | victoria vitória |
    vittoria | 胜利 勝利 победа
  star: point pts score star fame prestige glory | punkt stern ruhm | point étoile | punto ponto
    estrella estrela | punto punti stella | 得分 分数 星 очки звезд
  eye: reveal look peek eye vision scry sight watch | auge schaue | regardez révélez œil | mira ojo olho
    revela | occhio rivela | 查看 眼 глаз
  magnify: search find investigate investigation detective clue inspect audit | suche durchsuche |
    cherchez enquête indice | busca procure | cerca | 搜索 検索 поиск
  cancel: cancel negate counter nope deny ban veto | verhindere | annule annulez | cancela anula |
    annulla | 取消 無効 отмена
  skip-next: skip | aussetzen | | salta pule | salta | 跳过 跳過 пропуск
  undo-variant: return reverse undo rewind | zurück | renvoyez | devuelve devolva | | 返回
  content-copy: copy clone duplicate replication mimic | kopiere | copie copiez | copia | copia | 复制 複製
  cart: buy purchase sell shop shopping shopkeeper | kaufe verkaufe | achetez vendez | compra vende |
    compra vendi | 购买 購入
  hammer: build hammer construct construction builder craft | baue hammer | construisez marteau |
    construye martillo martelo | costruisci martello | 建造 锤 молот
  wrench: repair fix wrench mechanic maintenance | repariere | réparez | repara | ripara | 修理 ремонт
  arrow-up-bold-circle: upgrade boost promote promotion evolve evolution | verbessere | amélioration |
    mejora | | 升级 升級 強化
  auto-fix: spell magic sorcery arcane enchantment enchant summon wand mana incantation ritual rite
    charm | zauber magie ritual | sort magie rituel | hechizo magia feitiço | incantesimo magia | 法术 法術
    魔法 呪文 召唤 заклинание магия
  snowflake: ice freeze frost frozen snow winter cold blizzard glacier | eis frost schnee winter | glace
    neige hiver | hielo gelo nieve neve | ghiaccio neve | 冰 氷 雪 лед снег
  fire: fire flame burn blaze inferno ember heat | feuer flamme brand | feu flamme incendie | fuego fogo
    llama | fuoco fiamma | 火 炎 огонь пламя
  bottle-tonic-skull: poison venom toxic toxin acid | gift | poison | veneno | veleno | 毒 яд
  vote: vote election ballot democracy | wahl | vote élection | voto elección | voto | 投票
  glass-mug-variant: drink beer ale tavern pub sip | trinke trinkt bier taverne | bois bière gorgée
    taverne | bebe cerveza cerveja taberna | bevi birra | 酒 пиво

things:
  # Arms
  sword: sword blade weapon saber sabre katana slash | schwert klinge waffe | épée lame arme | espada
    arma | spada arma | 剑 劍 剣 刀 武器 меч оружие
  knife-military: dagger knife stab assassin backstab | dolch messer | dague couteau assassin | daga
    cuchillo faca asesino | pugnale | 匕首 刺客 нож кинжал
  axe-battle: axe barbarian berserker viking | axt | hache | hacha machado | ascia | 斧 топор
  bow-arrow: bow arrow archer archery ranger ranged marksman crossbow hunter hunt | bogen pfeil jäger |
    arc flèche archer chasseur | arco flecha arquero arqueiro cazador | arco freccia arciere | 弓 箭 лук
    стрел
  spear: spear lance pike javelin | speer lanze | lance | lanza lança | lancia | 矛 槍 копье
  mace: mace flail
  pistol: gun pistol rifle revolver shotgun firearm weaponry bang | pistole | pistolet fusil | pistola |
    pistola | 枪 銃 пистолет
  bullet: bullet ammo ammunition armament
  bomb: bomb grenade dynamite cannon cannonball artillery demolition sabotage | bombe kanone | bombe
    canon | bomba cañón | bomba | 炸 爆 炮 бомб
  target: target aim range accuracy precision sniper shot shoot | ziel reichweite | cible portée |
    alcance | mira | 射程 цель
  boxing-glove: punch fist boxing brawl kick | faust | poing | puño soco | pugno | 拳
  arm-flex: strength str might muscle strong giant | stärke kraft riese | force géant | fuerza força
    gigante | forza | 力量 巨人 сила
  chess-knight: knight paladin cavalry | ritter | chevalier | caballero cavaleiro | cavaliere | 骑士 騎士 рыцарь
  account-group: player people population crowd mob team army troop party guild community friend citizen
    society family soldier | spieler armee volk soldat | joueur armée peuple soldat | jugador jogador
    ejército población população soldado | giocatori esercito | 士兵 军 игрок армия
  ninja: ninja
  pirate: pirate buccaneer | pirat | pirate | pirata | pirata | 海盗 海賊 пират
  # People
  account: character person hero ally role crew villager | held figur person | personnage héros |
    personaje personagem héroe herói pessoa | personaggio eroe | 角色 英雄 герой персонаж
  crown: king queen crown royal monarch monarchy prince princess emperor empire throne noble lord duke
    heir kingdom ruler leader | könig königin krone | roi reine couronne | rey rei reina rainha corona
    coroa | re regina corona | 王 король корона
  wizard-hat: mage wizard witch sorcerer sorceress warlock magician apprentice shaman druid necromancer
    | magier hexe zauberer | mage sorcier sorcière | mago bruja bruxa | mago strega | 法师 法師 巫 маг ведьма
  incognito: spy espionage stealth secret disguise agent sneak hidden ambush traitor | spion | espion |
    espía espião | spia | 间谍 шпион
  account-tie: manager executive ceo politician president lawyer diplomat mayor minister | chef |
    président | presidente
  account-hard-hat: worker engineer labor labour | arbeiter | ouvrier | obrero trabalhador | operaio | 工人
  doctor: doctor medic nurse surgeon | arzt | médecin | médico | medico | 医生 врач
  police-badge: police sheriff cop officer | polizei | police | policía | polizia | 警察
  chef-hat: chef cook cooking recipe kitchen | koch küche | cuisine | cocina cozinha | cucina
  hands-pray: priest cleric pray prayer faith monk blessing bless holy divine religion worship |
    priester gebet segen | prêtre prière foi | sacerdote oración | prete | 牧师 祈 жрец
  baby-face: baby child kid | kind | enfant bébé | niño criança | bambino
  drama-masks: mask jester actor theater theatre drama bluff trick fool | maske narr | masque théâtre |
    máscara teatro | maschera
  handshake: alliance deal contract treaty diplomacy negotiate negotiation partner friendship merger
    pact | bündnis | alliance amitié | alianza | alleanza | 联盟 союз
  ghost: ghost spirit phantom wraith specter spectre soul haunt | geist seele | fantôme esprit âme |
    fantasma espíritu alma | fantasma | 鬼 魂 幽 призрак дух
  emoticon-devil: demon devil imp fiend goblin orc troll ogre evil | dämon teufel kobold troll | démon
    diable gobelin | demonio diablo | demone diavolo | 恶魔 悪魔 демон
  alien: alien martian | | | alienígena | alieno
  robot: robot android droid mech golem automaton ai cyborg | roboter | robot | robot robô | robot | 机器人
    робот
  # Animals
  paw: creature beast animal pet bear lion tiger fox | kreatur tier bär löwe fuchs | créature bête
    animal ours | criatura bestia animal oso urso | creatura animale | 生物 兽 獸 熊 虎 существо зверь
  dog-side: dog hound wolf wolve werewolf puppy | hund wolf | chien loup | perro lobo cão | cane lupo |
    狗 犬 狼 волк собак
  cat: cat kitten | katze | chat | gato | gatto | 猫 貓 кот кошк
  horse: horse stallion pony steed mount | pferd | cheval | caballo cavalo | cavallo | 马 馬 лошадь конь
  unicorn: unicorn | einhorn | licorne | unicornio | unicorno
  bird: bird crow raven eagle hawk falcon pigeon dove parrot phoenix chicken | vogel adler rabe | oiseau
    aigle | pájaro pássaro águila | uccello | 鸟 鳥 鹰 птиц
  owl: owl wisdom | eule | hibou | búho coruja | gufo
  duck: duck goose swan | ente | canard | pato
  fish: fish fishing salmon fisherman | fisch | poisson | pez peixe | pesce | 鱼 魚 рыб
  shark: shark | hai | requin | tiburón
  dolphin: dolphin whale
  jellyfish: jellyfish octopus squid kraken
  snake: snake serpent viper cobra worm hydra dragon wyrm drake | schlange drache | serpent dragon |
    serpiente dragón dragão | serpente drago | 蛇 龙 龍 竜 змея дракон
  spider: spider | spinne | araignée | araña aranha | ragno | 蜘蛛 паук
  bug: bug insect beetle ant swarm | käfer | insecte | insecto | insetto | 虫 蟲
  bee: bee wasp honey | biene | abeille | abeja abelha | ape
  butterfly: butterfly moth fairy faerie pixie | fee | papillon fée | mariposa hada fada | fata
  bat: bat vampire | vampir | vampire | vampiro | vampiro | 吸血鬼 вампир
  rodent: rat mouse mice mole squirrel | ratte maus | rat souris | rata ratón rato | topo | 鼠 крыс
  rabbit: rabbit bunny hare | hase | lapin | conejo coelho | coniglio | 兔
  cow: cow cattle bull ox | kuh | vache | vaca | mucca | 牛
  pig-variant: pig boar | schwein | cochon | cerdo porco | maiale | 猪
  sheep: sheep wool goat lamb shepherd | schaf wolle | mouton laine | oveja ovelha | pecora | 羊
  turtle: turtle tortoise | | tortue | tortuga
  elephant: elephant mammoth
  snail: snail slow
  bone: bone fossil | knochen | | hueso osso | osso | 骨
  feather: feather wing flying angel quill | feder engel | plume ange aile | pluma ángel | piuma angelo
    | 羽 天使
  egg: egg nest | ei | œuf | huevo ovo | uovo
  # Nature
  water: water rain aqua river lake | wasser regen fluss | eau pluie rivière | agua lluvia chuva río |
    acqua pioggia | 水 雨 вод
  waves: sea ocean wave flood flooded tide tsunami beach | meer flut | mer océan | mar océano | mare | 海
    море
  leaf: nature grass plant leaf leave herb moss vine garden | natur pflanze garten | nature plante
    feuille jardin | naturaleza planta hoja folha | natura pianta | 草 叶 植物 природ
  pine-tree: forest wood tree lumber timber grove jungle oak elf elve | wald holz baum | forêt arbre |
    bosque floresta madera madeira árbol | foresta legno albero | 森 木 树 樹 лес дерев
  flower: flower rose blossom bloom | blume | fleur | flor | fiore | 花 цветок
  sprout: seed sprout grow growth | samen | graine | semilla | seme
  mushroom: mushroom fungus fungi spore | pilz | champignon | seta cogumelo | fungo | 菇 гриб
  barley: wheat grain farm farmer harvest agriculture crop peasant | getreide bauer ernte | blé
    ferme | trigo granja fazenda | grano | 农 農 ферм
  cactus: desert cactus sand drought | wüste | désert | desierto | deserto
  island: island | insel | île | isla ilha | isola | 岛 島 остров
  image-filter-hdr: land terrain mountain hill stone rock earth cave cliff | berg stein erde höhle |
    montagne pierre terre | montaña piedra pedra tierra terra | montagna pietra terra | 山 石 土地 гора
    камень
  volcano: volcano lava eruption magma | vulkan | volcan | volcán | vulcano
  weather-windy: air wind gust breeze | luft wind | air vent | aire viento vento | aria vento | 风 風 ветер
  weather-lightning: storm thunder weather | sturm gewitter | tempête orage | tormenta tempestade |
    tempesta | 暴风 буря
  weather-tornado: tornado hurricane whirlwind cyclone
  cloud: cloud fog mist smoke sky | wolke nebel | nuage | nube nuvem | nuvola | 云 雲
  lightning-bolt: bolt lightning energy electric electricity shock spark power | blitz energie strom |
    éclair énergie puissance | rayo raio energía poder | fulmine energia | 雷 电 電 能量 молния энергия
  white-balance-sunny: sun solar light summer dawn | sonne licht | soleil lumière | sol luz | sole luce
    | 太阳 太陽 光 солнце свет
  weather-night: moon night dark darkness shadow lunar eclipse dream sleep | mond nacht schatten | lune
    nuit ombre | luna lua noche noite sombra | luna notte ombra | 月 夜 暗 影 луна ночь тень
  earth: world planet globe global globalization climate | welt planet klima | monde planète climat |
    mundo planeta | mondo pianeta | 世界 мир планет
  meteor: meteor comet asteroid
  # Places
  map-marker: location place territory region | ort | lieu | lugar | luogo | 地点 場所 место
  castle: castle fortress fort citadel palace stronghold tower siege | burg schloss turm festung |
    château forteresse | castillo castelo torre | castello torre | 城 塔 замок башня
  home-city: building city town village downtown district settlement colony | gebäude stadt dorf |
    bâtiment ville village | edificio ciudad cidade | edificio città | 建筑 建物 город здание
  home: house home hut cottage estate inn innkeeper shelter | haus | maison | casa | casa | 房 家 дом
  bed: bed bedroom hotel rest
  church: church temple cathedral chapel shrine monastery altar | kirche tempel | église temple chapelle
    | iglesia igreja templo | chiesa tempio | 教堂 寺 храм
  bank: bank government senate parliament museum loan | bank | banque | banco | banca | 银行 銀行 банк
  store: market store merchant trader bazaar business | markt händler | marché marchand | mercado tienda
    | mercato | 市场 市場 商 рынок
  factory: factory industry industrial production manufacturing | fabrik industrie | usine industrie |
    fábrica | fabbrica | 工厂 工場 завод
  school: school university student education teacher academy training | schule | école | escuela escola
    | scuola | 学校 школ
  hospital-box: hospital medicine medkit bandage medical | medizin | hôpital | hospital | ospedale | 医院
    аптечка
  pickaxe: mine miner mining ore quarry dig dwarf coal | mine erz zwerg | mine nain | mina enano |
    miniera | 矿 шахт
  anvil: forge smith smithy blacksmith anvil iron steel metal | schmied schmiede eisen | forge forgeron
    fer | herrero hierro ferro | fabbro ferro | 铁 鐵 鉄 кузн
  wall: wall brick barrier barricade clay | mauer lehm | mur | muro | muro | 墙 壁 стен
  bridge: bridge | brücke | pont | puente ponte | ponte | 桥 橋 мост
  road-variant: road street highway path route | straße | route rue | camino calle rua | strada | дорог
  door: door gate portal exit dungeon | tür tor | porte | puerta porta | porta | 门 門 дверь
  tent: camp tent | lager | camp | campamento
  grave-stone: grave graveyard tomb cemetery crypt | grab friedhof | tombe | tumba | tomba | 墓
  handcuffs: jail prison arrest prisoner capture | gefängnis | prison | cárcel prisão | prigione | 监狱 тюрьма
  # Travel
  sail-boat: ship boat sail sailing fleet navy sailor | schiff boot | navire bateau | barco navio | nave
    barca | 船 舰 корабль
  anchor: anchor harbor harbour port dock captain | anker hafen | ancre port | puerto porto | porto | 港
  car: car taxi garage vehicle traffic | auto | voiture | coche carro | auto | 汽车 машин
  truck: truck cargo transport delivery logistics supply | | camion | camión | camion
  train: train railway railroad station metro subway | bahn bahnhof | train gare | tren trem | treno |
    车站 車站 列車 поезд
  airplane: plane airplane aircraft flight airport jet travel | flugzeug | avion voyage | avión avião |
    aereo | 飞机 самолет
  bike: bike bicycle | fahrrad | vélo | bicicleta | bici
  rocket-launch: rocket missile spaceship starship space launch torpedo thruster | rakete raumschiff |
    fusée | cohete foguete | razzo | 火箭 ракет
  satellite-variant: satellite orbit probe | satellit | satellite | satélite
  radar: radar scan scanner sensor sonar
  compass: compass explore explorer exploration scout navigation navigator adventure expedition |
    kompass späher | boussole | brújula explorador | bussola | 探索
  map: map atlas | landkarte | | mapa | mappa | 地图 地図
  speedometer: speed spd velocity fast haste agility | tempo geschwindigkeit | vitesse | velocidad
    velocidade | velocità | 速度 скорость
  shoe-print: boot shoe step walk footprint | stiefel | botte | bota | stivali
  # Things
  bag-personal: item equipment gear backpack bag inventory | gegenstand ausrüstung | objet équipement
    sac | objeto equipo item | oggetto | 道具 装备 裝備 アイテム предмет
  diamond-stone: artifact artefact relic gem jewel crystal diamond ruby emerald sapphire | artefakt
    kristall | artefact gemme cristal | artefacto gema cristal | gemma cristallo | 宝石 水晶 артефакт
  treasure-chest: treasure loot reward chest hoard | schatz truhe beute | trésor coffre | tesoro tesouro
    | tesoro | 宝 寶 сокровищ
  bottle-tonic: potion elixir bottle tonic brew | trank | potion | poción poção | pozione | 药 藥 зелье
  ring: ring wedding marriage wife husband amulet | ring | anneau mariage | anillo anel | anello | 戒指 кольцо
  key-variant: key unlock password | schlüssel | clé | llave chave | chiave | 钥匙 鍵 ключ
  lock: lock lockdown security encryption vault | | verrou | candado
  book-open-variant: book tome library grimoire knowledge study lore scholar history story | buch wissen
    | livre bibliothèque | libro livro | libro | 书 書 книг
  script-text: scroll parchment letter decree document writing | schriftrolle | parchemin | pergamino |
    pergamena | 卷轴 свиток
  crystal-ball: orb oracle prophecy seer fortune fate destiny | orakel schicksal | oracle destin |
    oráculo destino | destino | 命运 命運
  tshirt-crew: shirt jacket coat cloak robe cloth clothing fabric sweater | mantel | tissu cape | ropa capa
  hat-fedora: hat cap helmet helm | hut helm | chapeau casque | sombrero casco | cappello
  candle: candle lantern torch lamp | kerze fackel | bougie | vela | candela
  bell: bell alarm | glocke | cloche | campana | campana | 警报 警報
  gift: gift present donation charity | geschenk | cadeau | regalo presente | regalo | 礼物 подарок
  mirror: mirror reflect | spiegel | miroir | espejo | specchio | 镜 鏡
  link-variant: chain rope link bond | kette | chaîne | cadena | catena
  tools: tool workshop toolbox | werkzeug | outil | herramienta ferramenta | | 工具
  cog: machine machinery engine mechanism wheel device technology tech | maschine technik | machine |
    máquina | macchina | 机械
  barrel: barrel oil fuel | fass | pétrole | petróleo
  package-variant-closed: resource crate box package material goods | rohstoff | ressource | recurso |
    risorsa | 资源 資源 ресурс
  ticket: ticket coupon voucher | | billet | | biglietto | 券
  music: music song sing bard dance melody | musik lied | musique chanson | música canción | musica | 音乐
    歌 музык
  palette: art artist paint painting | kunst | peinture | arte | arte
  camera: camera photo film movie cinema | | photo cinéma | cine
  soccer: sport football soccer | sport | sport | deporte esporte fútbol futebol | calcio
  food-apple: apple fruit berry | apfel obst | pomme fruit | manzana fruta | mela frutta | 果
  food-drumstick: food meat meal feast ration hunger | nahrung essen fleisch | nourriture viande |
    comida carne | cibo carne | 食 肉 еда
  bread-slice: bread bakery baker | brot | pain | pan pão | pane
  carrot: carrot vegetable salad | gemüse | légume | verdura
  cake-variant: cake birthday dessert | kuchen | gâteau | pastel bolo | torta
  cheese: cheese | käse | fromage | queso queijo | formaggio
  pizza: pizza
  noodles: soup noodle pasta rice | suppe | soupe | sopa
  coffee: coffee tea | kaffee | café | café | caffè | 茶
  glass-wine: wine | wein | vin | vino vinho | vino
  # Science and work
  flask: science chemistry lab laboratory experiment research alchemy alchemist scientist | forschung
    labor | science | ciencia | scienza | 科学 наук
  atom: atom atomic physics quantum antimatter particle fusion
  radioactive: nuclear radiation nuke reactor | | nucléaire | nuclear
  virus: virus plague disease infection pandemic epidemic malware sick microbe germ | virus seuche pest | virus
    maladie peste | virus enfermedad doença | virus | 病 вирус
  dna: dna gene genetic mutation mutant biology
  laser-pointer: laser beam ray
  magnet: magnet magnetic
  battery-high: battery | | batterie | batería
  laptop: computer laptop software program code hacker hack developer app | computer | ordinateur
    logiciel | ordenador computador | computer
  server: server data database | daten | donnée serveur | datos dados servidor
  lan: network internet router | netzwerk | réseau | red rede | rete
  chip: chip cpu processor circuit
  cellphone: phone smartphone | handy | téléphone smartphone | teléfono
  email: mail email message messenger postal | brief | courrier | correo
  newspaper: news newspaper media journalist | zeitung | journal | noticia
  chart-line: stock invest investment investor economy price inflation finance | aktie wirtschaft |
    économie | economía | economia
  briefcase: job work office corporate company career | arbeit büro | travail emploi | trabajo trabalho
    | lavoro
  scale-balance: law justice court judge trial balance weight | gesetz gericht gewicht | loi justice
    poids | ley justicia peso | legge peso
  recycle: recycle recycling waste junk scrap garbage | müll | recyclage déchet | basura lixo
  # Ideas
  heart: health hp life love heart hitpoint vitality | leben liebe herz | vie santé amour cœur | vida
    salud saúde amor corazón | vita amore cuore | 生命 体力 體力 爱 愛 здоровье жизнь
  water-opacity: blood bleed wound injury | blut | sang | sangre sangue | sangue | 血 кровь
  brain: mind brain intelligence psychic memory intellect philosophy | intelligenz | cerveau
    intelligence | mente inteligencia | mente | 智 разум
  lightbulb-on: idea invention innovation inspiration insight inventor | idee | idée | idea ideia | idea
    | идея
  clover: luck lucky chance | glück | chance | suerte sorte | fortuna | 幸运 幸運 удача
  timer-sand: time hourglass delay wait duration cooldown clock | zeit dauer | temps durée | tiempo
    tempo | tempo | 时间 時間 время
  calendar: calendar year date schedule deadline | jahr | année | año ano | anno
  flash: action instant reaction interrupt | aktion | action | acción ação | azione | 行动 行動 アクション действие
  bullhorn: event announcement propaganda protest rally speech marketing | ereignis | événement | evento
    | evento | 事件 イベント событие
  alert: trap hazard danger crisis disaster risk threat emergency crash | falle gefahr krise | piège
    danger crise | trampa peligro armadilha perigo | trappola pericolo | 陷阱 罠 ловушк
  flag-checkered: quest mission goal objective race | auftrag aufgabe mission | quête mission objectif |
    misión missão objetivo | missione obiettivo | 任务 任務 задание
  flag: flag banner nation revolution rebellion conquest freedom | flagge | drapeau | bandera | bandiera | 旗
  chat-question: question quiz riddle | frage | question | pregunta pergunta | domanda | 问题 問題 вопрос
  forum: talk conversation gossip rumor rumour debate meeting | gespräch | discussion
  peace: peace truce | frieden | paix | paz | pace
  emoticon-happy: happy happiness joy fun morale | freude | joie | alegría
  emoticon-angry: rage anger angry fury wrath | wut zorn | rage colère | furia ira | furia | 怒
  stairs-up: level lvl tier | stufe | niveau | nivel | livello | 等级 等級 レベル уровень
  medal: skill talent | fähigkeit | compétence | habilidad habilidade | abilità | 技能 スキル
