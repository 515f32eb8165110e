import * as v from 'valibot'
import { ridesOn } from '../fight/effects/riders'
import type { FormText } from '../games/kit/form-reading'
import { Ability } from '../rules/abilities/ability'
import { Effect } from '../rules/abilities/effect'
import { effectNamed } from '../rules/abilities/effects'
import { DAMAGE_KINDS, NATURES, SAVES } from '../rules/abilities/kinds'
import { makeHitDice, parseHitDice } from '../rules/hit-dice'
import { fail, ok, type Result } from '../rules/result'
import { parseWhole } from '../rules/typed-text'
import {
  choicePart,
  dicePart,
  type FormPart,
  flagPart,
  NAME_PART,
  numberPart,
  readDraft,
  textPart,
  ticksPart,
} from './parts-form'

export const effectIn = (text: string): Effect => v.parse(Effect, JSON.parse(text))

function readHd(text: string): Result<string> {
  const hd = parseHitDice(text)
  return hd.ok ? ok(makeHitDice(hd.value)) : hd
}

function readLevels(text: string): Result<number[]> {
  const each = text
    .split(/[,\s]+/)
    .filter(Boolean)
    .map((word) => parseWhole(word, 1, 100))
  const levels = each.flatMap((read) => (read.ok ? read.value : []))
  return levels.length > 0 && levels.length === each.length && levels.length <= 20
    ? ok(levels)
    : fail('List up to 20 levels, as in 1, 6, 6.')
}

const OUTCOME: FormPart[] = [
  dicePart('damage', 'Damage'),
  {
    path: 'effect',
    label: 'An effect',
    input: 'effect',
    usual: JSON.stringify(effectNamed('Stunned')),
    read: (text) => ok(effectIn(text)),
    show: (effect) => JSON.stringify(effect),
  },
  flagPart('kills', 'Kills'),
  numberPart('drains', 'Levels drained', 1, 20),
  choicePart('save.against', 'A save against', SAVES),
  numberPart('save.modifier', 'Added to the save', -20, 20, { needs: 'save.against', usual: '-2' }),
  flagPart('save.half', 'A save only halves the damage', { needs: 'save.against' }),
  ticksPart('kinds', 'Kinds of damage', DAMAGE_KINDS),
  choicePart('nature', 'Counts, for an immunity, as', NATURES),
  textPart('spares', 'Spares', { hint: 'elf' }),
  flagPart('onlyUndead', 'Only touches the undead'),
]

const ACTION: FormPart[] = [
  choicePart('targets', 'Targets', ['one', 'several', 'side'], { fixed: true }),
  numberPart('uses', 'Uses a day', 1, 99),
  flagPart('spell', 'It is a spell'),
  flagPart('friendly', 'It is for allies'),
  dicePart('healing', 'Healing'),
  ...OUTCOME,
  flagPart('perLevel', 'The damage is for each level', { needs: 'damage' }),
  textPart('missiles', 'A missile at each of these levels', { needs: 'damage', usual: '1', read: readLevels }),
  flagPart('dealsHp', 'Deals its present hp'),
  dicePart('howMany', 'How many it takes', { usual: '1d4' }),
  dicePart('pool', 'HD taken, weakest first', { usual: '2d8' }),
  textPart('mostHd', 'Nobody above this many HD', { usual: '4', read: readHd }),
  textPart('alone.mostHd', 'Or one alone, up to this many HD', { needs: 'mostHd', usual: '4+1', read: readHd }),
  numberPart('alone.modifier', 'Added to the save of one alone', -20, 20, { needs: 'save.against', usual: '-2' }),
  flagPart('turning', 'Goes by the table for turning'),
  flagPart('attack', 'It is made as an attack', { read: () => ok({}) }),
  numberPart('attack.toHit', 'Added to hit', -20, 20, { needs: 'attack' }),
  numberPart('attack.times', 'Times the damage', 2, 9, { needs: 'attack', usual: '2' }),
]

export const ABILITY_KINDS: Record<Ability['kind'], { label: string; parts: FormPart[] }> = {
  rider: {
    label: 'After a hit',
    parts: [
      NAME_PART,
      ...OUTCOME,
      textPart('on', 'Only with this attack', { hint: 'sting' }),
      flagPart('allHit', 'Only if all those attacks hit'),
    ],
  },
  action: { label: 'In place of attacking', parts: [NAME_PART, ...ACTION] },
  regeneration: {
    label: 'Regeneration',
    parts: [
      NAME_PART,
      numberPart('amount', 'Hp a round', 1, 999, { fixed: true }),
      ticksPart('except', 'Never what was taken by', DAMAGE_KINDS, { fixed: true }),
      numberPart('after', 'Starts this many rounds after a wound', 1, 99),
      dicePart('rises', 'Rises from 0 hp after this many rounds', { usual: '2d6' }),
    ],
  },
  immunity: {
    label: 'Immunity',
    parts: [
      NAME_PART,
      ticksPart('to', 'Immune to', [...DAMAGE_KINDS, ...NATURES], { fixed: true }),
      flagPart('half', 'It takes half damage instead'),
    ],
  },
  ward: {
    label: 'Hurt only by some things',
    parts: [
      NAME_PART,
      ticksPart('except', 'Hurt only by', DAMAGE_KINDS, { fixed: true }),
      flagPart('half', 'Anything else does half damage'),
    ],
  },
  undead: { label: 'Undead', parts: [NAME_PART] },
}

function faultIn(ability: Ability, others: readonly Ability[]): string | undefined {
  if (others.some(({ name }) => name.toLowerCase() === ability.name.toLowerCase()))
    return 'Another of their abilities has this name.'
  if (ability.kind === 'immunity' && ability.to.length === 0) return 'Tick what it is immune to.'
  if (ability.kind === 'rider' && !(ability.damage || ability.effect || ability.kills || ability.drains))
    return 'Add a part that says what the hit does.'
  if (ability.kind !== 'action' || !ability.attack) return undefined
  return ability.save || ability.healing ? 'One that is made as an attack can have no save and no healing.' : undefined
}

/** `others` are on the same sheet. Uses and injuries go by an ability's name, so no two may share one. */
export function readAbility(
  kind: Ability['kind'],
  draft: FormText,
  others: readonly Ability[],
): Result<Ability, FormText> {
  const read = readDraft(draft, ABILITY_KINDS[kind].parts, Ability, { kind })
  const fault = read.ok && faultIn(read.value, others)
  return fault ? fail({ name: fault }) : read
}

/** A rider that names an attack which is not on the sheet would never be asked about. */
export const ridesOnNothing = (ability: Ability, attacks: readonly { name: string }[]): boolean =>
  ability.kind === 'rider' && ability.on !== undefined && !attacks.some(({ name }) => ridesOn(ability, name))
