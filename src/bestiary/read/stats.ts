import { plain } from '../../log/entry'
import { routineOf } from '../../rules/attacks'
import { flip } from '../../rules/d20'
import { LIMITS } from '../../rules/limits'
import type { Monster } from '../monster'
import { recognise } from './abilities/recognise'
import { leadingDice, tidyDice, withSign } from './dice-text'
import { Fields } from './fields'
import { agree, type PrintedAc, readAc } from './grammar/armour-class'
import { readAttacks } from './grammar/attacks'
import { readHp, readStrength, type Strength } from './grammar/hit-dice'
import { readRoutines } from './grammar/routines'
import { hasNumber, unusedRemark } from './grammar/scanner'
import type { Label, Printed } from './labels'
import { readOwnColumns } from './own-columns'
import { readSave } from './saves'
import { joinedLines } from './tidy'
import { namesAClass, readTitle, type Title } from './title'
import { withAttacksLabelled } from './unlabelled'

/** One set of numbers, read. `monster` has no AC yet if that is `lone`. */
export interface Stats {
  monster: Monster
  ac: PrintedAc
  /** Books that give a level with no class in place of hit dice, or a Fortitude save, count AC upwards. */
  countsUp: boolean
  /** Each expression of damage, in the order printed. */
  damage: string[]
  /** What was printed and not used, and what had to be guessed. */
  remarks: string[]
}

/** A file with a column for variants is Sunder's own, and its words are as the referee typed them. */
export const isOwn = (entry: Printed): boolean => 'variant' in entry

/** Basic Fantasy marks the AC of those that only silver or magic can hit. */
const WARD_MARKS: [RegExp, string][] = [
  [/^\(s\)/, 'Hit only by silver or magic weapons'],
  [/^\(m\)|^‡/, 'Hit only by magic weapons'],
]

/** The AC, and what else its lines say. */
function armourOf(fields: Fields): { ac: PrintedAc; special: string[] } {
  const special: string[] = []
  function under(label: Label): PrintedAc {
    const { ac = {}, rest = '' } =
      fields.read(label, 'AC', (value) =>
        label === 'descending' && Number(value) > flip(0) ? undefined : readAc(value),
      ) ?? {}
    special.push(...WARD_MARKS.flatMap(([mark, words]) => (mark.test(rest) ? words : [])))
    if (hasNumber(rest)) {
      fields.remarks.push(unusedRemark('AC', rest))
      special.push(`AC ${fields.printed[label]}`)
    }
    return ac
  }
  const [either, up, down] = [under('ac'), under('ascending'), under('descending')]
  const ascending = [up.ascending ?? up.lone, either.ascending].find((each) => each !== undefined && each >= 0)
  const descending = down.descending ?? down.lone ?? down.ascending ?? either.descending ?? (ascending && either.lone)
  const other = either.ascending !== ascending ? either.ascending : undefined
  if (ascending !== undefined && other !== undefined) fields.remarks.push(unusedRemark('AC', `${other}`))
  if (ascending !== undefined && descending !== undefined && !agree(ascending, descending))
    fields.remarks.push(`AC ${descending} and [${ascending}] do not agree. It has ascending ${ascending}.`)
  if (
    ascending === undefined &&
    descending === undefined &&
    either.lone === undefined &&
    !fields.remarks.some((remark) => remark.startsWith('AC'))
  )
    fields.remarks.push('It has no AC.')
  return { ac: ascending === undefined && descending === undefined ? either : { ascending, descending }, special }
}

function strengthOf(fields: Fields, title: Title): Strength {
  const plus = withSign((fields.printed.hdModifier ?? '').replace(/^\+?0$/, ''))
  const listed = fields.read('hp', 'Hp', readHp)
  const { strength, rest = '' } =
    fields.read(fields.printed.hd ? 'hd' : 'level', 'HD', (value) => readStrength(value + plus)) ?? {}
  if (hasNumber(rest)) fields.remarks.push(unusedRemark('HD', rest))
  if (listed?.hp && strength?.hp && `${listed.hp}` !== `${strength.hp}`)
    fields.remarks.push(unusedRemark('HD', `${strength.hp.join(', ')} hp`))
  const ranked = strength || fields.printed.hd ? undefined : title.level
  const hd = strength?.hdChoices ? undefined : (strength?.hd ?? ranked ?? listed?.hd)
  if (!hd && !strength?.hdChoices && !fields.remarks.some((remark) => /^HD “/.test(remark)))
    fields.remarks.push('It has no hit dice. They are asked for when a rule needs them.')
  return { ...strength, hd, hp: listed?.hp ?? strength?.hp, hpDice: listed?.hpDice ?? strength?.hpDice }
}

/** Its attacks, attack bonus and abilities, and the Special text that they add to. */
function armsOf(
  fields: Fields,
  known: { name: string; toHit?: number; levelled: boolean; special: string[] },
): Pick<Monster, 'attacks' | 'toHit' | 'abilities' | 'special'> & { damage: string[] } {
  const { printed, remarks } = fields
  const asPrinted = (value: string): string => value
  const harmless = printed.attacks && /^(?:nil|none)$/i.test(fields.raw.damage?.trim() ?? '')
  const listed = readAttacks(
    fields.read('attacks', 'Attacks', asPrinted),
    harmless ? '0' : fields.read('damage', 'Damage', asPrinted),
  )
  const { attacks, toHit, notes, remarks: doubts } = readRoutines(listed.phrases, known)
  const special = joinedLines([fields.words('special', LIMITS.note), ...known.special])
  const recognised = recognise({
    name: known.name,
    kind: printed.kind,
    prose: fields.raw.prose,
    defences: fields.raw.defences,
    special,
    attacks,
    notes,
  })
  const abilities = isOwn(fields.raw) ? [] : recognised.abilities
  if (!isOwn(fields.raw)) {
    remarks.push(...listed.remarks, ...doubts, ...recognised.remarks)
    if (attacks.length === 0 && !printed.routine) remarks.push('No attacks were read, so it strikes once for 1d6.')
  }
  const noted = notes.map(({ name, text }) => [name, text].filter(Boolean).join(': '))
  return {
    attacks: attacks.length > 0 ? attacks : undefined,
    toHit,
    abilities: abilities.length > 0 ? abilities : undefined,
    special: joinedLines([special, ...new Set(noted)])?.slice(0, LIMITS.note),
    damage: listed.damage,
  }
}

function appearingIn(fields: Fields, title: Title): string | undefined {
  const appearing =
    title.appearing ??
    fields.read(
      'appearing',
      'Number appearing',
      (value) => leadingDice(value.replace(/^0\W+|^[\p{L} ,]+ /u, '')) ?? tidyDice(value) ?? '',
    )
  return Number(appearing ?? 0) === 0 ? undefined : appearing
}

/** What is printed for other games, or cannot be trusted. */
function cautionsFor({ printed }: Fields, { morale, attacks = [] }: Monster, title: Title): string[] {
  const swings = routineOf(attacks, () => false).length
  const cautions = [
    morale &&
      /^[\p{L}-]+ \(\d/u.test(printed.morale ?? '') &&
      `Morale “${printed.morale?.slice(0, 30)}” may be for 2d10. Sunder rolls 2d6, so check it.`,
    printed.actionDice &&
      printed.actionDice.replace(/^d/, '1d') !== `${swings}d20` &&
      `Action dice “${printed.actionDice.slice(0, 30)}” were not used. Check how many attacks it makes.`,
    printed.column && `This is column ${printed.column} of a block with several. Check it against the page.`,
    !title.name && 'No name was found.',
  ]
  return cautions.filter((caution) => typeof caution === 'string')
}

export function readStats(entry: Printed): Stats {
  const { withAttacks = entry, doubt } = isOwn(entry) ? {} : withAttacksLabelled(entry)
  const fields = new Fields(withAttacks)
  if (doubt) fields.remarks.push(doubt)
  const { printed } = fields
  const name = fields.words('name') ?? ''
  const title: Title = isOwn(entry) ? { name, variant: fields.words('variant') } : readTitle(name)
  const { toHit: bonusBesideHd, ...strength } = strengthOf(fields, title)
  const { ac, special } = armourOf(fields)
  const levelled = printed.hd === undefined && printed.level !== undefined
  const labelled = fields.number('toHit', 'To-hit') ?? fields.number('thac0', 'THAC0')
  if (labelled !== undefined && bonusBesideHd !== undefined && labelled !== bonusBesideHd)
    fields.remarks.push(unusedRemark('HD', `(+${bonusBesideHd})`))
  const { damage, ...arms } = armsOf(fields, { name, toHit: labelled ?? bonusBesideHd, levelled, special })
  const className = title.level && strength.hd === title.level && !printed.hd ? title.className : undefined
  const monster: Monster = {
    name: title.name || 'Unnamed',
    variant: title.variant,
    ...strength,
    ac: ac.ascending ?? (ac.descending === undefined ? undefined : flip(ac.descending)),
    ...arms,
    ...readSave(printed.save ?? ''),
    morale: fields.number('morale', 'Morale'),
    move: isOwn(entry) ? fields.words('move') : printed.move?.replace(/(?<=['’"\d]),\S.*/, '').slice(0, LIMITS.name),
    xp: fields.number('xp', 'XP') ?? fields.number('rankAndXp', 'XP'),
    appearing: appearingIn(fields, title),
    className,
    fighter: className === 'Fighter' || undefined,
    ...readOwnColumns(fields),
  }
  const remarks = [...new Set([...fields.remarks, ...cautionsFor(fields, monster, title)])]
  const countsUp = (levelled && !namesAClass(printed.level ?? '')) || /^fort/i.test(printed.save ?? '')
  return { monster: plain(monster), ac: plain(ac), countsUp, damage, remarks }
}
