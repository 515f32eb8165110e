import type { Ability, Power, Rider } from '../rules/abilities/ability'
import { actionNamed } from '../rules/abilities/actions'
import { type EffectName, effectNamed, turns } from '../rules/abilities/effects'
import { GHOUL, PARALYSIS, UNDEAD } from '../rules/abilities/ghoul'
import {
  breath,
  CHARMING_GAZE,
  drain,
  hug,
  hurtOnlyBy,
  immuneTo,
  POISON,
  REGENERATION,
  STONE_GAZE,
  STONE_TOUCH,
} from '../rules/abilities/powers'

// What the built-in monsters can do. Whatever has no place here is their Special text, in `classics.txt`.

const MAGIC = hurtOnlyBy('magic')
const SILVER = hurtOnlyBy('silver', 'magic')
const MINDLESS = immuneTo('sleep', 'charm', 'hold')
const GOLEM = [MAGIC, immuneTo('sleep', 'charm', 'hold', 'poison')]
const SPELLS = { against: 'spells' } as const

const poisoned = (on: string): Rider => ({ ...POISON, on })
const rider = (name: string, rest: Partial<Rider>): Rider => ({ kind: 'rider', name, ...rest })
const action = (name: string, rest: Partial<Power>): Power => ({ kind: 'action', name, targets: 'one', ...rest })
const thrown = (name: string, damage: string): Power => action(name, { attack: {}, damage })
const casting = (name: string, effect: EffectName, targets: Power['targets']): Power =>
  action(name, { targets, save: SPELLS, effect: effectNamed(effect) })
/** It holds on, and does its damage each round until it falls or the referee lifts it. */
const clinging = (name: string, harm: string, on?: string): Rider =>
  rider('Holds on', { on, effect: { name, does: { harm, endsWithCauser: true } } })
/** Whoever it hits is near enough to smell it. */
const STENCH = rider('Stench', {
  save: { against: 'death' },
  nature: 'poison',
  effect: { name: 'Sickened', does: { toHit: -2 }, lasts: turns(1) },
})
const poisonous = (power: Power): Power => ({ ...power, nature: 'poison' })
const INVISIBILITY = actionNamed('Invisibility')
const PLAIN_BREATH = breath([])

export const CLASSIC_ABILITIES: Partial<Record<string, Ability[]>> = {
  'Air elemental': [MAGIC],
  Ape: [thrown('Stone', '1d6')],
  Assassin: [POISON, { ...actionNamed('Backstab'), attack: { toHit: 4, times: 3 } }],
  Banshee: [action('Wail', { targets: 'side', save: { against: 'death' }, kills: true, uses: 1 }), MAGIC, UNDEAD],
  Basilisk: [STONE_GAZE],
  'Black bear': [hug('claws', '1d8')],
  'Black dragon': [breath(['acid'])],
  'Blue dragon': [breath(['lightning'])],
  'Cave bear': [hug('claws', '3d6')],
  'Cave crawler': [PARALYSIS],
  Chimera: [breath(['fire'], '3d8')],
  'Cloud giant': [thrown('Rock', '6d6')],
  Cockatrice: [STONE_TOUCH],
  Cyclops: [thrown('Rock', '3d6')],
  Djinni: [INVISIBILITY],
  Doppelganger: [immuneTo('sleep', 'charm')],
  'Dragon turtle': [PLAIN_BREATH],
  Dryad: [CHARMING_GAZE],
  'Earth elemental': [MAGIC],
  'Evil high priest': [
    { ...actionNamed('Hold person'), uses: 2 },
    { ...actionNamed('Blight'), uses: 1 },
  ],
  'Fire elemental': [MAGIC, immuneTo('fire')],
  'Fire giant': [thrown('Rock', '5d6'), immuneTo('fire')],
  'Flesh golem': GOLEM,
  'Frost giant': [thrown('Rock', '4d6'), immuneTo('cold')],
  Gargoyle: [MAGIC],
  'Gelatinous cube': [PARALYSIS],
  Ghast: [PARALYSIS, STENCH, UNDEAD],
  Ghost: [casting('Terror', 'Afraid', 'side'), SILVER, UNDEAD],
  Ghoul: GHOUL,
  'Giant bee': [POISON],
  'Giant centipede': [{ ...POISON, kills: undefined, effect: { name: 'Sickened', does: {} } }],
  'Giant leech': [clinging('Leeched', '2d6')],
  'Giant octopus': [rider('Holds on', { effect: { name: 'Entangled', does: { toHit: -1, endsWithCauser: true } } })],
  'Giant scorpion': [poisoned('sting')],
  'Giant snake': [clinging('Crushed', '2d4', 'coils')],
  'Giant spider': [POISON],
  'Giant tick': [clinging('Leeched', '4')],
  'Giant weasel': [clinging('Leeched', '2d6')],
  Gorgon: [{ ...STONE_GAZE, name: 'Breath' }],
  'Green dragon': [poisonous(PLAIN_BREATH)],
  'Green slime': [rider('Slime', { effect: { name: 'Slimed', does: {} } }), hurtOnlyBy('fire', 'cold')],
  'Grey ooze': [immuneTo('fire', 'cold')],
  Harpy: [casting('Song', 'Charmed', 'side')],
  'Hell hound': [{ ...breath(['fire'], '10'), targets: 'one', uses: undefined }],
  'Hill giant': [thrown('Rock', '2d8')],
  Imp: [POISON, INVISIBILITY, SILVER],
  'Iron golem': [
    poisonous(action('Breath', { targets: 'several', save: { against: 'death' }, kills: true })),
    MAGIC,
    immuneTo('fire', 'sleep', 'charm', 'hold', 'poison'),
  ],
  Lich: [PARALYSIS, { ...actionNamed('Fireball'), uses: 2 }, MAGIC, UNDEAD],
  'Living statue': [MINDLESS],
  Mage: [
    { ...actionNamed('Sleep'), uses: 1 },
    { ...actionNamed('Magic missile'), uses: 1 },
    { ...actionNamed('Web'), uses: 1 },
  ],
  Medusa: [STONE_GAZE, poisoned('snakes')],
  Mummy: [hurtOnlyBy('magic', 'fire'), rider('Rot', { effect: { name: 'Rotting', does: {} } }), UNDEAD],
  Naga: [POISON, CHARMING_GAZE],
  'Ogre mage': [
    { ...REGENERATION, amount: 1, after: undefined, except: [], rises: undefined },
    { ...breath(['cold'], '8d6'), name: 'Frost', uses: 1 },
    INVISIBILITY,
  ],
  Owlbear: [hug('claws', '2d8')],
  Priest: [
    { ...actionNamed('Hold person'), uses: 1 },
    { ...actionNamed('Cure light wounds'), uses: 2 },
  ],
  'Purple worm': [poisoned('sting')],
  'Red dragon': [breath(['fire'])],
  Salamander: [rider('Heat', { damage: '1d6', kinds: ['fire'] }), immuneTo('fire')],
  Satyr: [
    casting('Charming pipes', 'Charmed', 'side'),
    casting('Frightening pipes', 'Afraid', 'side'),
    casting('Lulling pipes', 'Asleep', 'side'),
  ],
  Shadow: [MAGIC],
  'Shambling mound': [
    rider('Smother', { allHit: true, effect: { name: 'Smothered', does: { cannotAct: true, endsWithCauser: true } } }),
    immuneTo('fire', 'lightning'),
  ],
  Skeleton: [UNDEAD],
  Spectre: [drain(2), MAGIC, UNDEAD],
  Stirge: [clinging('Leeched', '1d4')],
  'Stone giant': [thrown('Rock', '3d6')],
  'Stone golem': [casting('Slow', 'Slowed', 'several'), ...GOLEM],
  'Storm giant': [immuneTo('lightning')],
  Thief: [actionNamed('Backstab')],
  Troglodyte: [STENCH],
  Troll: [REGENERATION],
  Vampire: [drain(2), CHARMING_GAZE, UNDEAD],
  Viper: [POISON],
  'Water elemental': [MAGIC],
  Werebear: [SILVER],
  Wererat: [SILVER],
  Werewolf: [SILVER],
  'White dragon': [breath(['cold'])],
  Wight: [drain(1), SILVER, UNDEAD],
  Wraith: [drain(1), SILVER, UNDEAD],
  Wyvern: [poisoned('sting')],
  Yeti: [hug('fists', '2d6'), immuneTo('cold')],
  Zombie: [UNDEAD],
}
