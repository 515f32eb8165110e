import * as v from 'valibot'
import type { World } from '../../engine/play'
import { Combatant } from '../../fight/combatant'
import { loseEffects } from '../../fight/derived'
import * as input from '../../fight/inputs'
import { enlisted, muster } from '../../fight/muster'
import { nameOf } from '../../fight/names'
import { readParty } from '../../forms/party/party'
import { only } from '../../games/kit/secrets'
import { type Command, gameOf } from '../../games/registry'
import { allGames } from '../../games/whole-games'
import { copyOf } from '../../log/copy'
import { fail, ok, type Result } from '../../rules/result'
import { Settings } from '../../rules/settings'
import { STAND_IN } from './card'

// The character that a card is made from: typed as a line, or handed over by the referee.

/** What a card keeps. The referee's notes stay behind, and so does whatever needs a round to run out. */
const ON_A_CARD = [
  'name',
  'label',
  'className',
  'hd',
  'maxHp',
  'damage',
  'below',
  'injuries',
  'attacks',
  'inHand',
  'ac',
  'fighter',
  'shield',
  'sunderedToday',
  'toHit',
  'strength',
  'melee',
  'missile',
  'save',
  'saves',
  'fighting',
  'dex',
  'armour',
  'trained',
  'weapon',
  'harness',
  'spares',
] as const

const isPlayable = (character: Combatant): boolean =>
  character.id !== STAND_IN && v.is(input.combatants, [character]) && v.is(input.name, character.name)

/** What a card's link holds. */
export const Handed = v.object({
  settings: v.pipe(
    Settings,
    v.check(({ game }) => allGames().some(({ name }) => name === game)),
  ),
  character: v.pipe(Combatant, v.check(isPlayable)),
})
export type Handed = v.InferOutput<typeof Handed>

const asOnCard = (someone: Combatant): Combatant => ({
  ...only(someone, ['id', 'role', ...ON_A_CARD]),
  side: 'party',
  status: 'up',
  conditions: [],
})

export function handOver(member: Combatant, settings: Settings): Handed {
  const injuries = member.injuries.map((injury) => only(injury, ['id', 'kind', 'location']))
  const lasting = copyOf(member)
  loseEffects(lasting, () => true)
  return {
    settings: { ...settings, thresholds: undefined },
    character: { ...asOnCard(lasting), injuries, ownHp: member.ownHp },
  }
}

/** On their own card a player always has their hit points. */
export const characterIn = ({ character }: Handed): Combatant => asOnCard(character)

/** A card that was typed has an id of its own, and is known by its name. */
export const isSamePerson = (one: Combatant, other: Combatant): boolean =>
  one.id === other.id || nameOf(one).toLowerCase() === nameOf(other).toLowerCase()

/** Brings a card up to date. Where the player keeps the hit points, the card's are the ones that count. */
export function updating(owner: Combatant, { character, settings }: Handed): Command[] {
  const fields = ON_A_CARD.filter((field) => !(character.ownHp && (field === 'damage' || field === 'below')))
  return [
    { type: 'Edit', ids: [owner.id], patch: only(character, fields) },
    {
      type: 'ChangeSettings',
      settings: { ...settings, host: settings.host ?? 'sw', atZero: settings.atZero ?? 'down' },
    },
  ]
}

/** "Morgan, Fighter 5, 31 hp, AC 18, shield, sword 1d8", as it would be pasted into a party. */
export function characterFrom(
  line: string,
  settings: Settings,
  world: World,
): Result<{ character: Combatant; remarks: string[] }> {
  const { newcomers, problems } = readParty(line, settings, [])
  const [first, second] = newcomers
  if (problems[0]) return fail(problems[0].replace(/^Line 1 \(.*?\): /, ''))
  if (!first) return fail('Begin the line with a name.')
  if (second || (first.recruits.count ?? 1) > 1) return fail('A card is for one character.')
  const [someone] = muster(enlisted(first.recruits, gameOf({ settings })), [], world)
  if (!someone) return fail('Begin the line with a name.')
  return ok({ character: { ...asOnCard(someone), note: someone.note }, remarks: first.remarks })
}
