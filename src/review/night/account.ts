import pluralize from 'pluralize'
import { outcomeOf } from '../../campaign/summary'
import type { FightJournal } from '../../engine/fight-log'
import type { Combatant } from '../../fight/combatant'
import { hasFallen } from '../../fight/health'
import { count, listOf, lowered, mention, nameOf, unitsOf } from '../../fight/names'
import { foesMet } from '../../fight/state'
import type { Fight } from '../../games/registry'
import { type Experience, experienceOf, numberOf, type Overcome, sharersIn, USUAL_SHARES } from '../experience'
import { playersFight } from '../players/projection'
import { type KeyMoment, keyMomentsOf } from './key-moments'

/** Someone who was on the party's side. `share` is what they would have had if they lived. */
interface Sharer {
  id: string
  name: string
  share: number
  /** The referee set that share for this fight. */
  isSet: boolean
  isDead: boolean
}

/** All that the end of the night needs of one fight. Its words are the players' to read. */
export interface FightAccount {
  log: string
  outcome: keyof typeof VERBS
  foes: string
  told: string
  moments: KeyMoment[]
  experience: Experience
  sharers: Sharer[]
}

const MOST_FOES_NAMED = 4

/** "6 goblins and the ogre" */
function foesNamed(foes: readonly Combatant[]): string {
  const named = unitsOf(foes).map(({ name, members }) =>
    members.length > 1 ? `${members.length} ${lowered(name)}` : mention(members[0]),
  )
  return listOf(named.length > MOST_FOES_NAMED ? [...named.slice(0, MOST_FOES_NAMED - 1), 'others'] : named)
}

const VERBS = {
  Won: 'beat',
  'Broken off': 'broke off with',
  Lost: 'lost to',
  Neither: 'fought',
  Unfinished: 'is still facing',
}

/** Empty for a fight that had no foes, or was only set up. */
function outcomeTold(fight: Fight, outcome: FightAccount['outcome']): string {
  const foes = outcome !== 'Won' && (fight.endedIn ?? fight.stage) === 'setup' ? '' : foesNamed(foesMet(fight))
  const { roundsFought } = fight
  const when = outcome === 'Broken off' ? 'after' : 'in'
  const length = roundsFought > 0 && outcome !== 'Unfinished' ? ` ${when} ${count(roundsFought, 'round')}` : ''
  return foes && `The party ${VERBS[outcome]} ${foes}${length}.`
}

/** A fight is won once no foe can act, whether or not it has been ended, but not by a party who are all down. */
function howItStands(fight: Fight): FightAccount['outcome'] {
  const outcome = outcomeOf(fight)
  if (outcome !== 'Won') return fight.stage === 'ended' ? outcome : 'Unfinished'
  return sharersIn(fight).every(hasFallen) ? 'Neither' : 'Won'
}

export function accountOf(journal: FightJournal): FightAccount {
  const { state, address } = journal
  const seen = playersFight(journal)
  const outcome = howItStands(state)
  return {
    log: address.log,
    outcome,
    foes: foesNamed(foesMet(seen.state)),
    told: outcomeTold(seen.state, outcome),
    moments: keyMomentsOf(seen.effective, seen.state),
    experience: experienceOf(state),
    sharers: sharersIn(state).map((someone) => ({
      id: someone.id,
      name: nameOf(someone),
      share: state.shares[someone.id] ?? USUAL_SHARES[someone.role],
      isSet: someone.id in state.shares,
      isDead: someone.status === 'dead',
    })),
  }
}

/** "troll, 6 hobgoblins" */
export const overcomeText = (kinds: readonly Overcome[]): string =>
  kinds.map((kind) => (numberOf(kind) > 1 ? pluralize(lowered(kind.name), numberOf(kind), true) : kind.name)).join(', ')
