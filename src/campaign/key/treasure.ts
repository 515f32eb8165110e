import { sumOf } from '../../rules/dice'
import { LIMITS } from '../../rules/limits'
import { inDigits, NUMBER_WORDS } from '../../rules/spelling'

/** B/X's coins, in gold pieces, by their first letter. A gold piece is worth 1 XP. */
const COINS: Partial<Record<string, number>> = { p: 5, g: 1, e: 0.5, s: 0.1, c: 0.01 }

const COIN = String.raw`(?:([pgesc])\.?p\b|(platinum|gold|electrum|silver|copper)(?: (?:pieces?|coins?)|(?=[.,;)]| and |$)))`
/** "1,200 gp", "40 silver pieces", "50gp each". Coins that are dice, such as "2d6 sp", are not added up. */
const AMOUNT = new RegExp(
  String.raw`(?<![\d,.]|\dd|\d ?[-x×])(\d{1,3}(?:,\d{3})+|\d{1,7}) ?${COIN}( each| apiece)?`,
  'gi',
)
const GEAR = '\\w*(?:sword|axe|dagger|mace|hammer|spear|bow|arrows?|shield|armou?r|mail|ring)'
/** Coins, "Treasure: a chest", "potion of healing", "sword +1" */
const VALUABLES = new RegExp(
  String.raw`\d ?${COIN}|\btreasure: \S* ?\p{L}{4}|\b(?:potions?|scrolls?|ring|wand|staff) of|${GEAR} \+\d\b|\+\d ${GEAR}`,
  'iu',
)
/** The 3 of "3 gems worth 50 gp each". */
const HOW_MANY = new RegExp(String.raw`\b(\d{1,3}|${NUMBER_WORDS.join('|')}) (?:[\p{L}-]+ ){0,3}\p{L}+s\b`, 'giu')

/** Money that is asked for or promised is not lying in the room. */
const PRICES = /\b(?:toll|ransom|reward|bribe|fee|demands?|offers?)\b/i

function worthOf(sentence: string): number {
  const amounts = [...sentence.matchAll(AMOUNT)].map(({ 1: figure = '', 2: letter, 3: metal, 4: each, index }) => {
    const things = each && [...sentence.slice(0, index).matchAll(HOW_MANY)].at(-1)?.[1]
    const coin = COINS[(letter ?? metal ?? '').charAt(0).toLowerCase()] ?? 0
    return Number(figure.replaceAll(',', '')) * coin * (things ? Number(inDigits(things)) : 1)
  })
  return sumOf(amounts)
}

/** What the coins and prices in some text come to, in gold pieces. */
export const worthIn = (text: string): number | undefined =>
  Math.min(LIMITS.xp, Math.floor(sumOf(text.split('\n').map(worthOf)) + 1e-6)) || undefined

/** The sentences that speak of treasure, and what the coins and prices in them come to. */
export function treasureIn(prose: string): { treasure?: string; worth?: number } {
  const sentences = prose
    .replace(/(?<=[\p{Ll}\d,])\n(?=[\p{Ll}\d])/gu, ' ')
    .split(/(?<=[.!?])(?<!\b[pgesc]\.|\bpg\.) (?=[\p{Lu}\d])|\n/u)
    .filter((sentence) => sentence.length <= LIMITS.note && VALUABLES.test(sentence))
  return {
    treasure: sentences.join('\n').slice(0, LIMITS.note) || undefined,
    worth: worthIn(sentences.filter((each) => !PRICES.test(each)).join('\n')),
  }
}
