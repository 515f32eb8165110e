// One fight with spells, riders and a troll. It uses the referee's own methods only, so that WebKit can play it too.

const PARTY = [
  { Name: 'Morgan', Class: 'Fighter', Level: 5, 'Max hp': 31, AC: 18, Weapons: 'sword +1 1d8, longbow 1d6' },
  { Name: 'Odo', Class: 'Cleric', Level: 5, 'Max hp': 22, AC: 17, abilities: ['Bless', 'Cure light wounds'] },
  { Name: 'Zanzer', Class: 'Magic-User', Level: 5, 'Max hp': 12, AC: 10, abilities: ['Fireball'] },
  { Name: 'Mouse', Class: 'Thief', Level: 6, 'Max hp': 12, AC: 13, Weapons: 'dagger 1d4', abilities: ['Oil'] },
  { Name: 'Durgan', Class: 'Dwarf', Level: 4, 'Max hp': 25, AC: 18, Weapons: 'axe 1d8' },
  { kind: 'Retainer', Name: 'Pip', Level: 0, 'Max hp': 3, AC: 10, 'Takes no turns': true },
]

async function setUp(ref) {
  await ref.campaign('Lethal Fighters', PARTY, [/^B\/X and OSE Five saves/, 'Bleeds'])
  await ref.fight('The crypt')
  for (const [typed, found, name, hp] of [
    ['3 ghouls', '3 × Ghoul', 'Ghouls', 9],
    ['wight', 'Wight', 'Wight', 13],
    ['troll', 'Troll', 'Troll', 30],
  ]) {
    await ref.tap(/^Add$/)
    await ref.fill({ Monster: typed })
    await ref.submit(found)
    await ref.pick(name)
    await ref.tap('Edit')
    await ref.fill({ 'Max hp': hp })
    await ref.submit('Save')
  }
}

async function roundOne(ref) {
  await ref.tapIn('Initiative', 'Party')
  await ref.reads('5 still to act')
  await ref.pick('Troll')
  await ref.needs('12+')
  await ref.tap('Close')
  await ref.pick('Odo')
  await ref.shot('crypt-strip')
  await ref.within(3, async () => {
    await ref.tap('Bless')
    await ref.shot('crypt-bless')
    await ref.tap('Cast it')
  })
  await ref.reads('Odo casts Bless on the party.')

  await ref.pick('Troll')
  await ref.needs(/^11\+.*AC 15 · level \+2 · sword \+1 · Bless \+1/)
  await ref.shot('crypt-troll')
  await ref.tap('Close')

  await ref.pick('Mouse', 'Wight')
  await ref.reads('The dagger cannot hurt the wight.')
  await ref.shot('crypt-wight')
  await ref.tap(3)
  await ref.sees('Wight', '13 of 13 hp')

  await ref.within(1, () => ref.tap('Longbow'))
  await ref.pick('Troll')
  await ref.offers('Stunt')
  await ref.offers('Maim', 0)
  await ref.reads('Sunder adds Bless +1')
  await ref.tap(5)
  await ref.reads('Morgan shoots the troll for 6.')
  await ref.tap('End side')

  await ref.pick('Ghoul 1')
  await ref.within(3, async () => {
    await ref.pick('Durgan')
    await ref.tap(2)
    await ref.needs('8+ Durgan saves against paralysis')
    await ref.shot('crypt-save')
    await ref.within(1, () => ref.tap('Paralysed'))
  })
  await ref.sees('Durgan', 'Paralysed')
  await ref.reads('2 attacks left')
  await ref.shot('crypt-helpless')
  await ref.tap('Stop here')

  await ref.pick('Wight', 'Morgan')
  await ref.tap(1)
  await ref.shot('crypt-drain')
  await ref.tap('Drained to level 4')
  await ref.sees('Morgan', /24 of 25 hp.*Fighter 4/)
  await ref.tap('End side')
}

async function roundTwo(ref) {
  await ref.tapIn('Initiative', 'Party')
  await ref.reads('4 still to act')
  await ref.hasPressed('Longbow')
  await ref.pick('Odo')
  await ref.within(4, async () => {
    await ref.tap('Turn undead')
    await ref.pick('Ghouls')
    await ref.reads('Ghouls 1, 2 and 3: turned, with no roll.')
    await ref.shot('crypt-turn')
    await ref.tap(5)
  })
  await ref.sees('Ghoul 1', 'Turned')
  await ref.sees('Ghoul 2', 'Turned')
  await ref.sees('Ghoul 3', /^(?!.*Turned)/)
  await ref.tap('End side')
  await ref.pick('Troll', 'Mouse')
  await ref.tap(4, 4, 6)
  await ref.sees('Mouse', '-2 of 12 hp, Bleeding')
  await ref.tap('End side')
}

async function roundThree(ref) {
  await ref.sees('Mouse', '-3 of 12 hp, Bleeding')
  await ref.tapIn('Initiative', 'Party')
  await ref.shot('crypt-board')
  await ref.pick('Zanzer')
  // The spell, three targets, one save and the total.
  await ref.within(6, async () => {
    await ref.tap('Fireball')
    await ref.pick('Wight', 'Ghoul 3', 'Troll')
    await ref.tapIn('Who saves', 'Troll')
    await ref.shot('crypt-fireball')
    await ref.tap(18)
  })
  await ref.sees('Wight', 'Dead')
  await ref.sees('Ghoul 3', 'Dead')
  await ref.sees('Troll', '15 of 30 hp')
  await ref.dismissMorale('Ghouls')
  await ref.pick('Odo')
  await ref.within(3, async () => {
    await ref.tap('Cure light wounds')
    await ref.pick('Mouse')
    await ref.tap(6)
  })
  await ref.sees('Mouse', /^Mouse, 3 of 12 hp, Blessed/)
  await ref.tap('End side')
  await ref.pick('Morgan')
  await ref.tap('Miss', 'Miss', 2)
}

async function roundFour(ref) {
  await ref.within(0, async () => {
    await ref.reads('Round 4')
    await ref.sees('Troll', '18 of 30 hp')
    await ref.reads('The troll regains 3 hp.')
  })
  await ref.tap('Log', /^Correct this: The troll hits Morgan for 2/, 'Change it', 5, 'Apply')
  await ref.sees('Morgan', '19 of 25 hp')
  await ref.sees('Troll', '18 of 30 hp')

  await ref.tapIn('Initiative', 'Party')
  await ref.tap('Sword +1')
  await ref.pick('Troll')
  await ref.tap('13 or more', 1, 7, 'Enter')
  await ref.sees('Troll', '0 of 30 hp, Rising')
  await ref.reads(/^(?!.*No foe can act)/s)
  await ref.shot('crypt-rising')
  await ref.pick('Mouse')
  await ref.tap('Oil')
  await ref.shot('crypt-oil')
  await ref.tap(4)
  await ref.sees('Troll', 'Dead')
  await ref.tap('End fight')
  await ref.reads('Won in 4 rounds')
}

export async function playTheCrypt(ref) {
  await setUp(ref)
  await roundOne(ref)
  await roundTwo(ref)
  await ref.saved()
  await ref.reload()
  await roundThree(ref)
  await roundFour(ref)

  await ref.tap('Done', 'New fight')
  await ref.sees('Morgan', /Blessed.*Fighter 4/)
  await ref.sees('Durgan', 'Paralysed')
  await ref.reads('Still on the party: Blessed and Paralysed.')
  await ref.shot('crypt-next')
  await ref.within(1, () => ref.tap('End them'))
  await ref.sees('Durgan', /^Durgan, 23 of 25 hp, Dwarf 4/)
  await ref.sees('Morgan', /^Morgan, 19 of 25 hp, Fighter 4/)
}
