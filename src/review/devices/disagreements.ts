import { dequal } from 'dequal'
import type { Bestiary } from '../../bestiary/bestiary'
import { type MonsterClash, sideIn as monsterSideIn } from '../../bestiary/clashes'
import { fullName } from '../../bestiary/monster'
import type { Campaign } from '../../campaign/campaign'
import { type CampaignClash, type KindOfThing, sideIn } from '../../campaign/merging/clashes'
import type { FoeKind } from '../../campaign/merging/foe-kinds'
import type { Things } from '../../campaign/merging/things'
import { foesText } from '../../campaign/prepared/foes'
import { capitalised, nameOf } from '../../fight/names'
import { MONSTER_FORM } from '../../forms/monster-form'
import { dotted } from '../../games/kit/sheet'
import { gameOf } from '../../games/registry'
import type { Clash, Keyed, MergeSide } from '../../log/merging/clashes'
import { lastsText, partsText } from '../../rules/abilities/effect-words'
import { makeAttacks } from '../../rules/attack-text'
import { HOUSE_RULE_KEYS, nameOfChoice, SETTING_NAMES } from '../../rules/setting-names'
import { hpText } from '../cards'
import { inThousands } from '../text'
import { fieldName, fieldText, memberText, valueText } from './sheet-words'

/** A clash, as the referee is shown it. */
export interface Disagreement extends Partial<Record<MergeSide, string>> {
  key: string
  title: string
  taken?: MergeSide
}

/** What a thing or one field of it is called, and what one version of it says. */
interface Words<Thing> {
  title(thing: Thing, id: string, campaign: Campaign, field?: keyof Thing & string): string
  text(thing: Thing, campaign: Campaign, field?: keyof Thing & string): string
}

const memberName = ({ party }: Campaign, id: string): string =>
  nameOf(party.find((member) => member.id === id) ?? { name: 'Someone who has left' })

const sessionName = ({ sessions }: Campaign, id: string): string => {
  const name = sessions[id]?.name
  return name ? `“${name}”` : 'a session'
}

const withField = (name: string, field: string | undefined): string => (field ? `${name}: ${field}` : name)

function kindText(kind: FoeKind, { settings }: Campaign): string {
  const [first] = kind.combatants
  const hp = kind.combatants.flatMap(({ maxHp }) => maxHp ?? [])
  return dotted([
    foesText(kind),
    ...(first ? gameOf({ settings }).sheet.summaryOf(first, settings) : []),
    !kind.dice && hp.length > 0 && `${hp.join(', ')} hp`,
    makeAttacks(first?.attacks ?? []),
  ])
}

const ENCOUNTER_FIELDS: Partial<Record<string, string>> = {
  area: 'listed under',
  worth: 'treasure’s worth',
  ticked: 'cleared',
  restockedAfter: 'restocked',
}

const WORDS: { [Kind in KindOfThing]: Words<Things[Kind]> } = {
  campaign: { title: () => 'The campaign’s name', text: ({ name }) => name },
  settings: {
    title(_, __, ___, field) {
      const rule = HOUSE_RULE_KEYS.find((key) => key === field)
      return `House rule: ${rule ? SETTING_NAMES[rule].label : 'XP for each level'}`
    },
    text(settings, _, field) {
      const rule = HOUSE_RULE_KEYS.find((key) => key === field)
      const thresholds = settings.thresholds?.map(({ name, xp }) => `${name} ${xp.map(inThousands).join(' ')}`)
      return rule ? nameOfChoice(rule, settings[rule]) : valueText(thresholds)
    },
  },
  member: {
    title: (member, _, { settings }, field) =>
      withField(nameOf(member), field && fieldName(field, { ...member, settings })),
    text(member, campaign, field) {
      const { settings } = campaign
      if (field === 'employer') return member.employer ? memberName(campaign, member.employer) : 'nobody'
      if (field) return memberText(member, field, { ...member, settings })
      return dotted([hpText(member), ...gameOf(campaign).sheet.summaryOf(member, settings)])
    },
  },
  presence: {
    title: (_, id, campaign) => withField(memberName(campaign, id), 'present'),
    text: ({ isPresent }) => valueText(isPresent),
  },
  encounter: {
    title: ({ name }, _, __, field) => withField(name, field && (ENCOUNTER_FIELDS[field] ?? field)),
    text(encounter, campaign, field) {
      if (field === 'restockedAfter') return valueText(!!encounter.restockedAfter?.length)
      if (field && field !== 'foes') return valueText(encounter[field])
      const foes = encounter.foes.map((kind) => kindText(kind, campaign))
      return [...(foes.length > 0 ? foes : ['No foes']), ...(field || !encounter.note ? [] : [encounter.note])].join(
        '\n',
      )
    },
  },
  table: {
    title: ({ table }) => `Wandering table: ${table.name}`,
    text: ({ table: { name, chance, rows } }) =>
      [
        `${name}, ${chance} in 6`,
        ...rows.map(({ from, to, text }) => `${from}${to > from ? `–${to}` : ''}. ${text}`),
      ].join('\n'),
  },
  effect: {
    title: ({ effect }) => `Your effect: ${effect.name}`,
    text: ({ effect }) => dotted([partsText(effect.does), lastsText(effect)]),
  },
  session: {
    title: (_, id, campaign, field) =>
      field === 'name' ? 'A session’s name' : `Your notes on ${sessionName(campaign, id)}`,
    text: (session, _, field) => (field ? valueText(session[field]) : dotted([session.name, session.notes])),
  },
  move: {
    title: () => 'The session that a fight was moved to',
    text: ({ session }, campaign) => capitalised(sessionName(campaign, session)),
  },
  award: {
    title: ({ award }) => withField(award.kind === 'treasure' ? 'Treasure' : 'Award', award.words),
    text: ({ award: { words, xp, to } }, campaign) =>
      dotted([words, `${inThousands(xp)} XP`, to && `to ${memberName(campaign, to)}`]),
  },
  share: {
    title: ({ member, session }, _, campaign) =>
      `${memberName(campaign, member)}’s share in ${sessionName(campaign, session)}`,
    text: ({ share }) => `${share}`,
  },
  payout: {
    title: (_, id, campaign) => `The experience awarded for ${sessionName(campaign, id)}`,
    text: ({ payout: { given, terms } }) =>
      Object.entries(given)
        .map(([id, xp]) => `${terms[id]?.name} ${inThousands(xp)}`)
        .join(', '),
  },
}

function eachSide<Thing>(
  { ours, theirs, mixed }: Clash<Thing>,
  text: (thing: Thing) => string,
): Pick<Disagreement, MergeSide> {
  const [mine, other] = [ours ? text(ours) : 'Deleted', theirs ? text(theirs) : 'Deleted']
  return {
    ours: mine,
    theirs: other === mine && !dequal(ours, theirs) ? `${other}, but differing in its details` : other,
    mixed: mixed && text(mixed),
  }
}

export function campaignDisagreement<Kind extends KindOfThing>(
  campaign: Campaign,
  { key, clash }: Keyed<CampaignClash<Kind>>,
): Disagreement {
  const words: Words<Things[Kind]> = WORDS[clash.kind]
  const { id, field, ours, theirs }: Clash<Things[Kind]> = clash
  const thing = ours ?? theirs
  return {
    key,
    title: thing ? words.title(thing, id, campaign, field) : '',
    ...eachSide<Things[Kind]>(clash, (version) => words.text(version, campaign, field)),
    taken: sideIn(campaign, clash),
  }
}

export function monsterDisagreement(bestiary: Bestiary, { key, clash }: Keyed<MonsterClash>): Disagreement {
  const { field, ours, theirs } = clash
  return {
    key,
    title: withField(fullName(ours ?? theirs ?? { name: '' }), field && fieldName(field, MONSTER_FORM)),
    ...eachSide(clash, (monster) =>
      field
        ? fieldText(monster, field, MONSTER_FORM)
        : dotted([fullName(monster), monster.hd && `HD ${monster.hd}`, makeAttacks(monster.attacks ?? [])]),
    ),
    taken: monsterSideIn(bestiary, clash),
  }
}
