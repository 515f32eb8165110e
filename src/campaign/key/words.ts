// The words by which a room's prose is judged.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/** These end a creature's description: in "3 doors to the ogre", the 3 is not of ogres. */
export const JOINING = setOf(`
  a an the and or but of in on at to from by with for as into onto over under near behind per than that which who if when
  is are was were be has have had will can may it its they their them this these those there here each any no not`)

/** What a number may be a number of, besides creatures. */
export const MEASURES = setOf(`
  gp sp cp ep pp gold silver copper platinum electrum coin coins piece pieces hp hd ac xp point points damage dmg
  feet foot ft inch inches yard yards mile miles round rounds turn turns minute minutes hour hours day days week weeks
  year years level levels chance times lb lbs pounds charges uses doses th st nd rd x gem gems potion potions scroll scrolls
  arrows bolts rations torches items characters pcs players`)

/** "a dead orc" */
export const LIFELESS = setOf(
  'dead inanimate slain stuffed carved painted sculpted petrified butchered severed fake toy illusory',
)

/** "a statue of an ogre", "the bones of six dwarves" */
export const LIKENESSES = setOf(`
  statue statues statuette idol carving carvings painting paintings mural murals mosaic tapestry relief image images picture
  shape form likeness figurine figurines statuettes bones remains corpse corpses body bodies carcass skull skulls head heads hide pelt skeleton skeletons victims
  depicts depicting shows showing resembles resembling like`)

/** "a goblin skull", "an ogre lair" */
export const BELONGINGS = setOf(`
  statue statuette idol figurine carving skull head bone bones corpse body carcass hide pelt skin fur egg eggs nest web lair den
  cave room chamber post barracks tomb camp village track tracks print claw tooth horn mask helmet sword spear axe shield
  banner symbol god language blood ring dung sized shaped made can could would might`)

/** "2 goblin guards" are goblins. */
export const FOLLOWERS = setOf(
  'guard warrior soldier archer sentry scout raider spearman thug hunter worker miner slave',
)

/** "a goblin shaman" is likely to be more than a goblin. */
export const LEADERS = setOf(
  'chief chieftain leader lieutenant captain sergeant boss shaman champion king queen priest bodyguard',
)

/** Monsters' names that are everyday words too, and so mean nothing without a number. */
export const EVERYDAY = setOf(
  'shadow guard mimic dwarf elf halfling thief veteran knight priest mage horse mule peasant',
)

/** The last word of many a creature that the bestiary lacks. */
export const CREATURES = setOf(`
  man woman folk beast creature monster rat bat spider snake worm beetle bear dog hound cat dragon golem elemental giant
  ooze slime jelly spirit demon devil crawler eel fish lizard brigand robber fighter cleric wizard sorcerer necromancer
  witch warrior soldier lieutenant chief chieftain leader shaman
  caveman wasp hornet bird ape monkey pig slug grub maggot serpent hyena jackal vulture dinosaur pudding undead`)

/** What creatures do, and furniture does not. */
export const DOINGS = setOf(`
  attack attacks lurk lurks live lives lair lairs dwell dwells sleep sleeps haunt haunts prowl prowls patrol patrols
  ambush ambushes roost roosts inhabit inhabits feed feeds nest nests`)

/** What is said of a creature that is known to be one, when it is in the room. */
export const PRESENCES = setOf('sit sits stand stands wait waits guard guards hide hides rest rests here')

/** "a pack of wolves" */
export const CROWDS = setOf(
  'group pack family band swarm gang horde colony nest patrol squad number several some few many',
)

/** Worth a remark wherever they stand, in a room where no foe was found. */
export const MIGHTY = setOf('dragon demon devil golem elemental')
export const SIGNS_OF_LIFE = setOf('attacks lurk lurks lives lairs dwell dwells haunts prowl prowls inhabit inhabits')

/** One letter from a monster's name, and no slip. */
export const LOOKALIKES = setOf(
  'boat boats board boards tolls goblet trill trills shank shanks sharp shard shards weight weights',
)

/** "two captive dwarves" are not there to be fought. */
export const CAPTIVE = setOf('captive imprisoned friendly')

/** A "dire boar" is more than a boar. */
export const VARIETIES = setOf('giant dire undead greater lesser')

/** After one of these, a creature is somewhere else until then: "the gong summons 4 orcs". */
export const CALLS = setOf('summon summons conjure conjures attract attracts awaken awakens alert alerts')

/** The things that rooms have several of, and that need no remark. */
export const THINGS = setOf(`
  alcove altar axe bag barrel basin basket bed bedroll bench block board boat body bolt bone book bottle bow bowl box bracelet
  brazier bucket bunk button cage candle candlestick cart cask cave cell censer chain chair chamber chest cloak coffin column copy
  corner corpse corridor cot crate crossbow crystal cup dagger diamond door doorway egg emerald end entrance exit eye face flask
  fountain fur garnet goblet group hall hand head helmet hole hook horn jar jewel jug keg key knife lamp lantern leg lever
  lock mirror niche opening page painting pair passage path pearl pedestal pile pillar pit plate pool portcullis pot pouch rack
  ring room rope row rug ruby sack sarcophagus seat set shelf shield side skull spear spell spike stair staircase stand statue step
  stone stool suit sword table tapestry throne tomb trap tube tunnel urn vat vial wall way weapon window word`)
