import type { Ability, Power, Regeneration, Rider } from './ability'
import { effectNamed } from './effects'
import { PARALYSIS, UNDEAD } from './ghoul'
import type { DamageKind, Nature } from './kinds'

// What monsters do, as parts for their rows and for a referee to start from.

export const POISON: Rider = {
  kind: 'rider',
  name: 'Poison',
  save: { against: 'death' },
  kills: true,
  nature: 'poison',
}

export const STONE_TOUCH: Rider = { ...PARALYSIS, name: 'Petrifying touch', effect: effectNamed('Petrified') }

export const drain = (drains: number): Rider => ({ kind: 'rider', name: 'Energy drain', drains })

export const hug = (on: string | undefined, damage: string): Rider => ({
  kind: 'rider',
  name: 'Hug',
  on,
  allHit: true,
  damage,
})

/** Without dice it deals the monster's present hit points. */
export const breath = (kinds: DamageKind[], damage?: string): Power => ({
  kind: 'action',
  name: 'Breath',
  targets: 'several',
  save: { against: 'breath', half: true },
  kinds,
  uses: 3,
  ...(damage ? { damage } : { dealsHp: true }),
})

export const STONE_GAZE: Power = { ...STONE_TOUCH, kind: 'action', name: 'Gaze', targets: 'several' }

export const CHARMING_GAZE: Power = {
  kind: 'action',
  name: 'Charming gaze',
  targets: 'one',
  save: { against: 'spells' },
  effect: effectNamed('Charmed'),
}

export const REGENERATION: Regeneration = {
  kind: 'regeneration',
  name: 'Regeneration',
  amount: 3,
  after: 3,
  except: ['fire', 'acid'],
  rises: '2d6',
}

export const immuneTo = (...to: (DamageKind | Nature)[]): Ability => ({ kind: 'immunity', name: 'Immunity', to })

export const hurtOnlyBy = (...except: DamageKind[]): Ability => ({ kind: 'ward', name: 'Hard to hurt', except })

export const MONSTER_POWERS: readonly Ability[] = [
  PARALYSIS,
  POISON,
  STONE_TOUCH,
  drain(1),
  hug(undefined, '2d8'),
  breath(['fire']),
  STONE_GAZE,
  CHARMING_GAZE,
  REGENERATION,
  UNDEAD,
  immuneTo('fire'),
  hurtOnlyBy('silver', 'magic'),
]
