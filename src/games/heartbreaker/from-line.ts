import { freshGear } from '../../rules/heartbreaker'
import { type Gear, HIRELINGS, type Hireling } from '../../rules/stat-block'
import type { FromLine } from '../kit/form'

/** "sword d8": the die is the weapon's quality. */
const QUALITY = /\(?\b1?d(4|6|8|10|12)\b\S*/i

function gearFrom(words: string): Gear {
  const quality = QUALITY.exec(words)?.[1]
  return freshGear(words.replace(QUALITY, '').trim() || 'weapon', quality ? Number(quality) : undefined)
}

/** A hireling with no name of their own yet goes by their kind: "2 levies", "Torchbearer". */
const KIND_NAMES: Record<Hireling, RegExp> = {
  mercenary: /\bmercenar/i,
  levy: /\blev(?:y|ies)\b/i,
  bearer: /bearers?\b/i,
}

export const fromHeartbreakerLine: FromLine = (said) => {
  const { name = '', attacks, shield, fighting, ac, ascending, className } = said
  const [weapon, ...spares] = attacks?.split(', ').map(gearFrom) ?? []
  const hireling = said.hireling ?? HIRELINGS.find((kind) => KIND_NAMES[kind].test(name))
  const remarks = [
    (ac || ascending) && 'This game has no AC. It goes by armour: gambeson, maille or plate.',
    className && 'This game has no classes. It goes by HD, Fighting and DEX.',
  ]
  return {
    typed: { thrownShield: shield, rareFighting: fighting, hireling },
    remarks: remarks.flatMap((remark) => remark || []),
    rest: () => ({ weapon, spares: spares.length > 0 ? spares : undefined }),
  }
}
