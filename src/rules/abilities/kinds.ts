export const DAMAGE_KINDS = ['silver', 'magic', 'fire', 'cold', 'lightning', 'acid', 'holy'] as const
export type DamageKind = (typeof DAMAGE_KINDS)[number]

/** What an effect or an ability is, as far as an immunity cares. */
export const NATURES = ['sleep', 'charm', 'hold', 'poison', 'paralysis', 'petrification', 'fear'] as const
export type Nature = (typeof NATURES)[number]

/** B/X's five, in the order that a sheet lists them. */
export const SAVES = ['death', 'wands', 'paralysis', 'breath', 'spells'] as const
export type SaveKind = (typeof SAVES)[number]
