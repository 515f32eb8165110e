import type { Combatant } from '../../fight/combatant'
import type { Effect } from '../../rules/abilities/effect'
import type { Settings } from '../../rules/settings'
import type { Campaign, CampaignEvent } from '../campaign'
import { changesBetween, editOf, editOfEncounter } from '../changes'
import { earnedBy } from '../levels'
import { type Award, isAwarded, type Night } from '../night'
import type { Encounter, WanderingTable } from '../prepared/encounter'
import { type FoeKind, foesOfKinds, kindsIn } from './foe-kinds'

/** A campaign as the things in it that two devices can disagree about. Each field of one is compared as a whole. */
export interface Things {
  campaign: { name: string }
  settings: Settings
  member: Combatant
  presence: { isPresent: boolean }
  encounter: Omit<Encounter, 'combatants' | 'dice'> & { foes: FoeKind[] }
  table: { table: WanderingTable }
  effect: { effect: Effect }
  session: { name?: string; notes?: string }
  move: { session: string }
  award: { award: Award; session: string }
  share: { share: number; session: string; member: string }
  payout: { payout: Pick<Night, 'given' | 'terms' | 'fights'> }
}

interface Kind<Thing> {
  all(campaign: Campaign): [id: string, Thing][]
  /** The events that make one so. */
  put(wanted: Thing, id: string, campaign: Campaign): CampaignEvent[]
  remove?(thing: Thing, id: string): CampaignEvent
}

/** These three are absent until they are first changed. */
const UNSET_SETTINGS = { host: 'sw', atZero: 'down', thresholds: [] } satisfies Partial<Settings>

export const THINGS: { [Name in keyof Things]: Kind<Things[Name]> } = {
  campaign: {
    all: ({ name }) => [['', { name }]],
    put: ({ name }) => [{ type: 'CampaignRenamed', name }],
  },
  settings: {
    all: ({ settings }) => [['', { ...UNSET_SETTINGS, ...settings }]],
    put(wanted, _, { settings }) {
      const had: Record<string, unknown> = { ...UNSET_SETTINGS, ...settings }
      const changed = Object.fromEntries(Object.entries(wanted).filter(([key, value]) => had[key] !== value))
      return [{ type: 'SettingsChanged', settings: changed }]
    },
  },
  member: {
    all: ({ party }) => party.map((member) => [member.id, member]),
    put(wanted, id, { party }) {
      const member = party.find((each) => each.id === id)
      return member
        ? editOf(member, changesBetween(member, wanted))
        : [{ type: 'CharactersAdded', characters: [wanted] }]
    },
    remove: (_, id) => ({ type: 'CharactersRemoved', ids: [id] }),
  },
  presence: {
    all: ({ party, absent }) => party.map(({ id }) => [id, { isPresent: !absent.includes(id) }]),
    put: ({ isPresent }, id) => [{ type: 'PresenceTicked', ids: [id], present: isPresent }],
  },
  encounter: {
    all: ({ encounters }) =>
      encounters.map(({ combatants, dice, ...rest }) => [rest.id, { ...rest, foes: kindsIn({ combatants, dice }) }]),
    put({ foes, ...rest }, id, { encounters }) {
      const [wanted, encounter] = [{ ...rest, ...foesOfKinds(foes) }, encounters.find((each) => each.id === id)]
      return encounter
        ? editOfEncounter(encounter, { dice: undefined, ...wanted })
        : [{ type: 'EncountersSaved', encounters: [wanted] }]
    },
    remove: (_, id) => ({ type: 'EncounterDeleted', encounter: id }),
  },
  table: {
    all: ({ tables }) => tables.map((table) => [table.id, { table }]),
    put: ({ table }) => [{ type: 'TableSaved', table }],
    remove: (_, id) => ({ type: 'TableDeleted', table: id }),
  },
  effect: {
    all: ({ effects }) => effects.map((effect) => [effect.name, { effect }]),
    put: ({ effect }) => [{ type: 'EffectKept', effect }],
    remove: (_, name) => ({ type: 'EffectForgotten', name }),
  },
  session: {
    all: ({ sessions }) => Object.entries(sessions),
    put: (wanted, session, { sessions }) => [{ type: 'SessionDescribed', session, ...wanted, was: sessions[session] }],
    remove: (was, session) => ({ type: 'SessionDescribed', session, was }),
  },
  move: {
    all: ({ moved }) => Object.entries(moved).map(([fight, session]) => [fight, { session }]),
    put: ({ session }, fight) => [{ type: 'FightMoved', fight, session }],
  },
  award: {
    all: ({ nights }) =>
      Object.entries(nights).flatMap(([session, { awards }]) =>
        awards.map((award): [string, Things['award']] => [award.id, { award, session }]),
      ),
    put: ({ award, session }, _, { nights }) => [
      { type: 'AwardNoted', session, at: nights[session]?.began ?? 0, award },
    ],
    remove: ({ session }, award) => ({ type: 'AwardStruck', session, award }),
  },
  share: {
    all: ({ nights }) =>
      Object.entries(nights).flatMap(([session, { shares }]) =>
        Object.entries(shares).map(([member, share]): [string, Things['share']] => [
          `${session} ${member}`,
          { share, session, member },
        ]),
      ),
    put: ({ share, session, member }) => [{ type: 'ShareAgreed', session, id: member, share }],
    remove: ({ session, member }) => ({ type: 'ShareAgreed', session, id: member }),
  },
  payout: {
    all: ({ nights }) =>
      Object.entries(nights)
        .filter(([, night]) => isAwarded(night))
        .map(([session, { given, terms, fights }]) => [session, { payout: { given, terms, fights } }]),
    put({ payout: { given, terms, fights } }, session, { nights, party, settings }) {
      const parts = Object.entries(terms).map(([id, theirTerms]) => {
        const member = party.find((each) => each.id === id)
        return { id, xp: given[id] ?? 0, from: member ? earnedBy(member, settings) : 0, terms: theirTerms }
      })
      return [{ type: 'ExperienceAwarded', session, began: nights[session]?.began ?? 0, fights, parts }]
    },
    remove: (_, session) => ({ type: 'ExperienceAwarded', session, began: 0, fights: [], parts: [] }),
  },
}
