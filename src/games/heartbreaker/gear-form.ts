import type { Patch } from '../../fight/patch'
import { plain } from '../../log/entry'
import type { Armour, Gear, Part } from '../../rules/stat-block'
import type { GameForm } from '../kit/form'

// What a sheet sets by taps rather than by typing: weapons, armour and a monster's parts.

/** Wear belongs to the armour that took it, so another kind starts sound. */
export const harnessFor = (harness: Gear | undefined, armour: Armour | undefined): Gear | undefined =>
  harness?.name === armour ? harness : undefined

const named = (gear: Gear): Gear => ({ ...gear, name: gear.name.trim() || 'weapon' })

/** The gear that was tapped in, as it is stored. */
function gearFrom({ weapon, spares, harness, ...rest }: Patch, armour: Armour | undefined): Patch {
  return {
    ...rest,
    ...(weapon && { weapon: named(weapon) }),
    ...(spares && { spares: spares.map(named) }),
    ...(harness && { harness: harnessFor(harness, armour) }),
  }
}

/** A part on the form of a whole group. It remembers its name, so that each member's own wound to it can be found. */
type SharedPart = Part & { formerly?: string }

const sharedParts = (parts: readonly Part[]): SharedPart[] =>
  parts.map(({ name, hd, maxHp, guard, vital }) => ({ name, hd, maxHp, guard, vital, formerly: name }))

/** A group's parts for one member, each as hurt as their own was. */
const partsFor = (shared: readonly SharedPart[], own: readonly Part[] = []): Part[] =>
  shared.map(({ formerly, name, hd, maxHp, guard, vital }) =>
    plain({ ...own.find((part) => part.name === formerly), name, hd, maxHp, guard, vital }),
  )

export const GEAR_AND_PARTS: NonNullable<GameForm['tapped']> = {
  // A group's form has the first member's parts, without their wounds.
  opened([first, second]) {
    const { harness, armour, parts } = first
    return {
      ...first,
      harness: harness && armour ? { ...harness, name: armour } : harness,
      parts: parts && second ? sharedParts(parts) : parts,
    }
  },
  stored: (tapped, { before, after }) => ({
    ...(before && before.armour !== after.armour && { harness: undefined }),
    ...gearFrom(tapped, after.armour),
  }),
  forMember: (patch, member) => (patch.parts ? { ...patch, parts: partsFor(patch.parts, member.parts) } : patch),
}
