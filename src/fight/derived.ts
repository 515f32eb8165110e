import type { Combatant, Condition, Status } from './combatant'

// FROZEN. Replay works these out, rather than reading them from an event, so they are part of the format (docs/format.md).
// Changing any of it would rewrite old fights. A new derivation goes under a setting that the log records.

type PartOfBody = NonNullable<Combatant['parts']>[number]
type Item = NonNullable<Combatant['weapon']>

export const isWhole = (part: PartOfBody): boolean =>
  !part.destroyed && (part.maxHp === undefined || (part.damage ?? 0) < part.maxHp)

/** Undefined when nobody has told Sunder, or the player keeps them. */
export const hpOf = ({ maxHp, ownHp, damage }: Combatant): number | undefined =>
  maxHp === undefined || ownHp ? undefined : Math.max(0, maxHp - damage)

/** What they are when they drop. Sunder never declares a member of the party dead. */
export const fallenStatus = (someone: Combatant): Status => (someone.role === 'monster' ? 'dead' : 'down')

export function hasLostVitals({ parts = [] }: Combatant): boolean {
  const vitals = parts.filter(({ vital }) => vital)
  return vitals.length > 0 && !vitals.some(isWhole)
}

/** One who has vital parts lives by them, and anyone else by their hit points. */
export function statusOf(someone: Combatant): Status {
  const spent = someone.parts?.some(({ vital }) => vital) ? hasLostVitals(someone) : hpOf(someone) === 0
  return spent && someone.status !== 'dead' ? fallenStatus(someone) : someone.status
}

export function isBloodied(someone: Combatant): boolean {
  const hp = hpOf(someone)
  return (someone.role === 'monster' || someone.side === 'foes') && hp !== undefined && hp * 2 <= (someone.maxHp ?? 0)
}

/** Adds damage, or healing when negative, within the hit points they have. */
export function hurt(someone: Combatant, amount: number): void {
  const most = someone.ownHp ? Infinity : (someone.maxHp ?? Infinity)
  someone.damage = Math.max(0, Math.min(most, someone.damage + amount))
}

/** When a wound is taken, and under which rule for 0 hp. A fight is one. */
interface Occasion {
  round: number
  settings: { atZero?: string }
}

/** Damage also spoils a casting. The rest follows only from what format 2 records. */
export function wound(someone: Combatant, amount: number, occasion: Occasion, kinds: readonly string[] = []): void {
  const hp = hpOf(someone)
  hurt(someone, amount)
  if (amount <= 0) return
  if (someone.casting) someone.casting = 'struck'
  loseEffects(someone, ({ does }) => does?.endsWhenHurt)
  if (hp === undefined) return
  spendExtraHp(someone, Math.min(hp, amount))
  scar(someone, Math.min(hp, amount), occasion, kinds)
  if (amount >= hp && someone.role !== 'monster') sink(someone, amount - hp, occasion)
}

/** Extra hit points are the first to be lost. */
function spendExtraHp({ conditions }: Combatant, lost: number): void {
  let left = lost
  for (const condition of conditions) {
    const { does, spent = 0 } = condition
    const taken = Math.min(left, (does?.extraHp ?? 0) - spent)
    if (taken > 0) condition.spent = spent + taken
    left -= taken
  }
}

/** One who regenerates remembers when it was first hurt and what cannot grow back, and dies for good of the latter. */
function scar(someone: Combatant, lost: number, { round }: Occasion, kinds: readonly string[]): void {
  const regeneration = someone.abilities?.find((ability) => ability.kind === 'regeneration')
  if (!regeneration) return
  someone.regrowth ??= { hurtIn: round, burnt: 0 }
  if (!regeneration.except.some((kind) => kinds.includes(kind))) return
  someone.regrowth.burnt += lost
  if (hpOf(someone) === 0 && someone.role === 'monster') someone.status = 'dead'
}

export const BLEEDING = 'Bleeding'
const BLEEDS_OUT_AT = 10

/** The table's rule for a member of the party whose hit points have run out, with `over` to spare. */
function sink(someone: Combatant, over: number, { settings: { atZero = 'down' } }: Occasion): void {
  if (atZero === 'down' || someone.status === 'dead') return
  const level = Number.parseInt(someone.hd ?? '1', 10)
  const diesAt = { 'minus level': level, bleeding: BLEEDS_OUT_AT }[atZero] ?? 0
  const below = (someone.below ?? 0) + over
  if (atZero !== 'dead' && below > 0) someone.below = below
  if (below >= diesAt) {
    someone.status = 'dead'
    loseEffects(someone, ({ name }) => name === BLEEDING)
  } else if (atZero === 'bleeding') gainEffect(someone, { name: BLEEDING, does: { harm: '1', endsWhenHealed: true } })
}

/** Healing first makes up what is below 0. */
export function heal(someone: Combatant, amount: number): void {
  const { below = 0 } = someone
  hurt(someone, -Math.max(0, amount - below))
  if (below > amount) someone.below = below - amount
  else if (below > 0) delete someone.below
  if (amount <= 0) return
  loseEffects(someone, ({ does }) => does?.endsWhenHealed)
  if (someone.regrowth)
    someone.regrowth = { hurtIn: someone.regrowth.hurtIn, burnt: Math.min(someone.regrowth.burnt, someone.damage) }
}

/** An effect takes the place of any of the same name. */
export function gainEffect(someone: Combatant, condition: Condition): void {
  loseEffects(someone, ({ name, side }) => name === condition.name || (side && condition.side))
  const { side, does } = condition
  const wasAtZero = hpOf(someone) === 0
  someone.conditions.push(side ? { ...condition, from: { side: someone.side, group: someone.group } } : condition)
  if (side) Object.assign(someone, { side, group: undefined })
  if (!does?.extraHp || someone.maxHp === undefined) return
  someone.maxHp += does.extraHp
  // They are no healing, so they get nobody up.
  if (!wasAtZero) return
  hurt(someone, does.extraHp)
  spendExtraHp(someone, does.extraHp)
}

/** Only the extra hit points that are left go with their effect, which neither fells nor heals anyone. */
export function loseEffects(someone: Combatant, isLost: (condition: Condition) => unknown): void {
  if (!someone.conditions.some(isLost)) return
  for (const { does, from, spent = 0 } of someone.conditions.filter(isLost)) {
    if (from) Object.assign(someone, { side: from.side, group: from.group })
    if (!does?.extraHp || someone.maxHp === undefined) continue
    someone.maxHp = Math.max(1, someone.maxHp - does.extraHp)
    hurt(someone, -spent)
  }
  someone.conditions = someone.conditions.filter((condition) => !isLost(condition))
}

/** Whatever is running out does so over a rest or a night. */
export const timePasses = (someone: Combatant): void => loseEffects(someone, ({ ends, does }) => ends && does)

/** Rest also gets up anyone who was down or incapacitated. */
export function rested(someone: Combatant, amount: number): void {
  timePasses(someone)
  heal(someone, amount)
  if (someone.status === 'down' || someone.status === 'incapacitated') someone.status = 'up'
}

/** What a failed quality check leaves of an item, from the state that it was in. */
export const wornDown = ({ state }: Item): Item['state'] => (state === 'sound' ? 'damaged' : 'broken')

/** Initiative scores: a DEX test puts a character on one side of the monsters or the other. */
export const DEX_SCORES = { before: 2, monsters: 1, after: 0 } as const

/** What armour took off a blow whose event does not say. */
export const UNRECORDED_ARMOUR = { none: 0, gambeson: 1, maille: 2, plate: 3 } as const

/** The thresholds under full hit points, for a price whose event does not list them. */
export const unrecordedThresholds = (maxHp: number): number[] =>
  [...new Set([maxHp, Math.floor(maxHp / 2), Math.floor(maxHp / 4), 0])].slice(1)
