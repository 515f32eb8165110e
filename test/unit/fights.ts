import { PRESETS } from '../../src/rules/settings'
import {
  add,
  character,
  dex,
  die,
  fighter,
  first,
  foe,
  given,
  harm,
  heal,
  hireling,
  hit,
  make,
  maneuver,
  miss,
  pass,
  retainer,
  strike,
  under,
} from './given'

// The four fights of the browser tests, as commands.

const everyonePasses = (scene) => {
  while (scene.fight.stage === 'acting') scene.when(pass(...scene.waiting))
  return scene
}

export const fireball = (saved) =>
  harm(['Hill giant', 'Wolf 1', 'Wolf 2'], 18, { actor: 'Mira', note: 'fireball', saved })

export function millRoadToRoundThree() {
  const scene = given(
    fighter('Brand', { shield: true }),
    character('Mira', { hd: '5', maxHp: 12 }),
    character('Odo', { maxHp: 19 }),
    foe('Hill giant', { hd: '8', maxHp: 36, xp: 1100 }),
    foe('Goblin', { hd: '1-1', ac: 13, count: 6, xp: 10 }),
  )
  scene.when(
    first('party'),
    hit('Brand', 'Goblin 1', 4),
    hit('Brand', 'Goblin 2', 5),
    miss('Brand', 'Goblin 3'),
    miss('Brand', 'Goblin 3'),
  )
  scene.when(make(['Goblin 3', 'Goblin 4', 'Goblin 5'], 'asleep', { actor: 'Mira' }), pass('Odo'))
  scene.when(hit('Hill giant', 'Brand', 5), make(['Goblin 6'], 'fled'), first('party'))
  scene.when(add({ ...foe('Wolf', { hd: '2+2', ac: 13, count: 2, xp: 30 }), hp: [11, 9] }), fireball(['Wolf 1']))
  scene.when(
    maneuver('maim', 'Brand', 'Hill giant', [5, 1]),
    { type: 'ChooseShield', sunder: false },
    { type: 'DealDamage', damage: 6 },
  )
  return everyonePasses(scene).when(first('party'), heal(['Brand'], 3, { actor: 'Odo' }))
}

export const millRoad = () =>
  millRoadToRoundThree()
    .when(
      add(character('Pike', { hd: undefined, maxHp: undefined, ac: undefined })),
      hit('Pike', 'Wolf 1', 2),
      pass('Brand', 'Mira'),
    )
    .when(hit('Hill giant', 'Brand', 4), first('party'), maneuver('kill', 'Brand', 'Hill giant', [4, 2]))
    .when({ type: 'ChooseShield', sunder: true }, { type: 'ChooseFate', fate: 'incapacitated' }, { type: 'EndFight' })

export function tollBridge() {
  const scene = under(PRESETS.Heartbreaker).given(
    character('Ash', { hd: '3', fighting: 3, armour: 'maille', maxHp: 14 }),
    character('Wren', { hd: '1', fighting: 1, armour: 'none', maxHp: 8 }),
    hireling('Mercenary'),
    hireling('Torchbearer', { hireling: 'bearer' }),
    foe('Knight', { hd: '4', armour: 'plate', trained: true, maxHp: 30, xp: 120 }),
  )
  const counter = (kept, locator) => [
    { type: 'AnswerCounter', taken: true },
    { type: 'ThrowDice', faces: { kept, locator } },
  ]
  const crit = (...faces) => faces.map((face) => ({ type: 'RollCrit', face }))
  const shot = (kind, successes) => ({ type: 'TryCalledShot', kind, actor: 'Ash', target: 'Knight', successes })
  scene.when({ type: 'Edit', ids: ['Mercenary', 'Torchbearer'], patch: { employer: scene.id('Ash') } })
  scene.when(
    dex('Ash'),
    strike('Ash', 'Knight', 4, 5),
    ...counter(3, 2),
    strike('Knight', 'Ash', 2, 4),
    ...counter(3, 3),
    ...crit(5),
  )
  scene.when(strike('Wren', 'Knight', 6, 1), dex('Ash'), strike('Ash', 'Knight', 6, 6), ...crit(6, 1))
  scene.when(
    { type: 'ClaimDie', hireling: 'Mercenary', name: 'Hob' },
    strike('Knight', 'Wren', 4, 4),
    ...crit(2),
    pass('Wren'),
  )
  scene.when(dex('Ash'), shot('maim', [true, false]), { type: 'LocateWound', face: 5 })
  scene.when({ type: 'TestHireling', hireling: 'Torchbearer', passed: false })
  return everyonePasses(scene).when(dex('Ash'), shot('kill', [true, true]), { type: 'EndFight' })
}

export function barrow() {
  const scene = under(PRESETS.Majestic).given(
    fighter('Hild', { hd: '7', maxHp: 38, ac: 16 }),
    character('Cleric', { hd: '3', maxHp: 14, ac: 15 }),
    character('Mage', { hd: '5', maxHp: 13 }),
    foe('Orc', { count: 7, ac: 13, xp: 15 }),
  )
  const initiative = (...more) => [die('Hild', 3), die('Cleric', 1), die('Mage', 1), die('Orcs', 5), ...more]
  const orc = (label, kills) => (kills ? hit('Hild', `Orc ${label}`, 4) : miss('Hild', `Orc ${label}`))
  everyonePasses(scene.when(...initiative(), orc(1), orc(1, true), orc(2, true), orc(3), orc(3, true), orc(4), orc(4)))
  scene.when(add(foe('Ogre', { hd: '4+1', maxHp: 21, ac: 14 })), ...initiative(die('Ogre', 1)))
  everyonePasses(scene.when(hit('Hild', 'Ogre', 8), orc(4, true), orc(5)))
  const withLord = initiative(die('Ogre', 1), die('Sidhe Lord', 6))
  scene.when(add(foe('Sidhe Lord', { hd: '10', maxHp: 45, ac: 17, skilled: true, xp: 2000 })), ...withLord)
  everyonePasses(scene.when(hit('Sidhe Lord', 'Hild', 6), hit('Sidhe Lord', 'Cleric', 5), miss('Hild', 'Sidhe Lord')))
  return scene.when(...withLord, make(['Sidhe Lord'], 'fled'), miss('Hild', 'Sidhe Lord'), { type: 'EndFight' })
}

export function lair() {
  const own = { ownHp: true, maxHp: undefined }
  const scene = given(
    fighter('Brand', own),
    ...['Mira', 'Odo', 'Pike', 'Yew'].map((name) => character(name, own)),
    retainer('Guard', { count: 4 }),
    foe('Orc', { count: 20, morale: 8, xp: 15 }),
    foe('Chief', { hd: '4', maxHp: 20, xp: 120 }),
  )
  const orcs = (from, to) => Array.from({ length: to - from + 1 }, (_, place) => `Orc ${from + place}`)
  const volley = (actors, target, ...hits) => [
    { type: 'BeginVolley', actors, target },
    ...hits.map((damage) => ({ type: 'EnterHit', damage })),
    { type: 'EndVolley' },
  ]
  scene.when(
    first('tie'),
    ...['Brand', 'Mira', 'Odo', 'Pike'].map((name, place) => hit(name, `Orc ${place + 1}`, 5)),
    miss('Yew', 'Orc 5'),
  )
  scene.when(...volley(['Guard 1', 'Guard 2', 'Guard 3', 'Guard 4'], 'Orc 5', 4))
  scene.when(
    ...volley(orcs(1, 8), 'Brand', 3, 2),
    ...volley(orcs(9, 14), 'Odo', 6),
    ...volley(orcs(15, 20), 'Guard 1', 7),
  )
  everyonePasses(scene).when(first('foes'), ...volley(orcs(6, 20), 'Mira', 2), pass('Chief'))
  everyonePasses(scene.when(maneuver('maim', 'Brand', 'Chief', [6, 1]), { type: 'DealDamage', damage: 8 }))
  scene.when(first('party'), hit('Brand', 'Chief', 12), { type: 'CheckMorale', unit: 'Orcs', faces: [5, 5] })
  return scene.when({ type: 'Rout', how: 'fled' }, { type: 'EndFight' })
}
