import type { Power } from '../../rules/abilities/ability'
import { ACTIONS } from '../../rules/abilities/actions'
import { sumOf } from '../../rules/dice'
import { fail, ok, type Result } from '../../rules/result'
import { inDigits } from '../../rules/spelling'
import { CLASS_WORDS, classNamed, firstFigureIn, type Said, takeFigures } from './figures'

/** "sword +1 1d8+3", "longbow", "2 daggers" */
const WEAPON =
  /\d*d\d|\b(?:\w*sword|\w*bow|\w*axe|dagger|knife|mace|\w*hammer|spear|javelin|lance|pike|pole ?arm|halberd|flail|club|\w*staff|sling|dart|scimitar|rapier|morning ?star)s?\b/i
const ONLY_A_CLASS = new RegExp(`^(?:\\p{L}+ )?(${CLASS_WORDS})$`, 'iu')
/** "Warlock 3" or "Fighter/Thief 2/3", where no other class has been given. */
const OTHER_RANK = /^(\p{L}[\p{L} /-]{2,30}) (\d{1,2})(?:\/\d{1,2})*$/u
/** "Nix the Thief" */
const CLASS_IN_NAME = new RegExp(` the (${CLASS_WORDS})$`, 'i')
export const FOLLOWER = /^(?:retainer|henchm[ae]n|hireling|follower|(mercenary|levy|(?:torch ?)?bearer))s?$/i
const ARMOUR = /^(?:(trained )?(plate)|(maille|chain|mail)|(gambeson|leather)|no armou?r)(?: ?mail| armou?r)?$/i
/** "Int 9", "CON: 13" */
const OTHER_SCORE = /^(?:(?:int|wis|con|cha)\w*:? ?\d+ ?)+$/i
/** A comma or a semicolon, but not one within brackets or a number. */
const BETWEEN_PIECES = /(?<!\d),(?![^()]*\))|,(?!\d{3})(?![^()]*\))|[;|\t]| and (?=shield)| & /i

const appended = (list: string | undefined, item: string): string => (list ? `${list}, ${item}` : item)

/** "spells: sleep", "Cure light wounds x2", "web (2)" */
const ACTION = /^(?:(?:spells?|casts?|knows):? )?(.+?)(?: ?[x×(] ?([1-9])\)?)?$/i

/** What a piece adds if it names a built-in action. `actions` has any number of uses after a colon: "Sleep:2". */
function actionIn(piece: string, said: Said): Said | undefined {
  const [, words = '', many] = ACTION.exec(piece) ?? []
  const known = ACTIONS.find(({ name }) => name.toLowerCase() === words.toLowerCase())
  if (!known) return undefined
  // Uses come back each day, and flasks do not, so their number is only noted.
  if (many && !known.spell) return { actions: appended(said.actions, known.name), other: appended(said.other, piece) }
  return { actions: appended(said.actions, many ? `${known.name}:${many}` : known.name) }
}

/** A list that is known to be of spells, in which "shield" is no shield. Those that are not built in go into `other`. */
export function spellsIn(list: string, before: Said): Said {
  const said: Said = { ...before }
  for (const spell of list.split(/ ?[,;] ?/).filter(Boolean))
    Object.assign(said, actionIn(spell, said) ?? { other: appended(said.other, spell) })
  return said
}

/** A spell that is named twice can be cast twice a day. */
export function actionsSaid({ actions }: Said): Power[] {
  const named = actions?.split(', ').map((each) => each.split(':')) ?? []
  return ACTIONS.flatMap((action) => {
    const times = named.filter(([name]) => name === action.name).map(([, uses]) => uses)
    if (times.length === 0) return []
    const isCounted = action.spell && (times.length > 1 || times[0])
    return isCounted ? { ...action, uses: sumOf(times.map((uses = '1') => Number(uses))) } : action
  })
}

/** What one piece of a line adds, once its figures have gone. Anything unknown goes into `other`. */
function pieceOf(piece: string, said: Said): Said {
  const [follows, kind] = FOLLOWER.exec(piece) ?? []
  if (follows) return { follows, hireling: kind?.toLowerCase().replace(/^torch ?/, '') }
  if (/^(?:with )?(?:a )?shield(?: \+\d)?$/i.test(piece)) return { shield: 'on' }
  if (/^trained$/i.test(piece)) return { trained: 'on' }
  const [armoured, trained, plate, maille, gambeson] = ARMOUR.exec(piece) ?? []
  if (armoured) {
    const armour = plate ? 'plate' : maille ? 'maille' : gambeson ? 'gambeson' : 'none'
    return { armour, ...(trained && { trained: 'on' }) }
  }
  const className = ONLY_A_CLASS.exec(piece)?.[1]
  if (className && !said.className) return { className: classNamed(className) }
  const action = actionIn(piece, said)
  if (action) return action
  if (WEAPON.test(piece)) return { attacks: appended(said.attacks, piece) }
  if (OTHER_SCORE.test(piece)) return { note: appended(said.note, piece) }
  const [, other, hd] = OTHER_RANK.exec(piece) ?? []
  if (other && FOLLOWER.test(other)) return { follows: other, hd: said.hd ?? hd }
  return other && !said.className && !said.hd ? { className: other, hd } : { other: appended(said.other, piece) }
}

/** "4 spearmen", "Spearmen x4" */
function counted(name: string): Said {
  const [, first = '', rest] = /^(\w+) (?:[x×] )?(\p{L}.*)/u.exec(name) ?? []
  const [, before, last] = /^(.*) [x×] ?(\d+)$/.exec(name) ?? []
  const count = /^one$/i.test(first) ? first : inDigits(first)
  if (/^\d+$/.test(count)) return { name: rest, count }
  return before ? { name: before, count: last } : { name }
}

/** Everything but the name. */
export function detailsIn(text: string): Result<Said> {
  const { said, left } = takeFigures(text)
  const pieces = left.split(BETWEEN_PIECES).map((piece) => piece.replace(/^[\s:.)—-]+|[\s:.(—-]+$/g, ''))
  for (const piece of pieces.filter(Boolean)) {
    if (/^[+-]?[\d/ ]+$/.test(piece)) return fail(`Say what ${piece} is, as in “31 hp”, “AC 18” or “level 5”.`)
    if (/\b(?:hp|ac|hd|xp|level)\b/i.test(piece))
      return fail(
        `“${piece}” ${Object.keys(takeFigures(piece).said).length > 0 ? 'says a second time what the line has said' : 'needs a whole number'}.`,
      )
    Object.assign(said, pieceOf(piece, said))
  }
  return ok(said)
}

/** "Morgan, Fighter 5, 31 hp, AC 18, sword +1 1d8+3, longbow". After the name, the order is free. */
export function saidIn(printed: string): Result<Said> {
  const line = printed.replace(/^(?:[-*+•]|\d+[.)]) +/, '').replace(/\*+|"/g, '')
  const mark = line.search(/[,;:|\t(]| [-—] /)
  const nameEnds = Math.min(mark < 0 ? line.length : mark, firstFigureIn(line))
  const name = line.slice(0, nameEnds).trim()
  if (!/\p{L}/u.test(name)) return fail('Begin the line with a name.')
  // The brackets of "Morgan (Fighter 5, 31 hp)" are only more commas.
  const details = detailsIn(line.slice(nameEnds).replace(/^ ?\(((?:[^()]|\([^()]*\))*)\)/, ',$1,'))
  const called = CLASS_IN_NAME.exec(name)?.[1]
  return details.ok
    ? ok({
        ...(called && details.value.hd && { className: classNamed(called) }),
        ...details.value,
        ...counted(name.replace(/ the$/i, '')),
      })
    : details
}
