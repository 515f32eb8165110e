import type { Ability, Rider } from './ability'
import { effectNamed } from './effects'

// Apart from the other powers, since the first sample fight loads them.

export const PARALYSIS: Rider = {
  kind: 'rider',
  name: 'Paralysis',
  save: { against: 'paralysis' },
  effect: effectNamed('Paralysed'),
}

export const UNDEAD: Ability = { kind: 'undead', name: 'Undead' }

export const GHOUL: Ability[] = [{ ...PARALYSIS, spares: 'elf' }, UNDEAD]
