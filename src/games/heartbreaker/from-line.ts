import { freshGear } from '../../rules/heartbreaker'
import type { Gear } from '../../rules/stat-block'
import type { FromLine } from '../kit/form'

/** "sword d8": the die is the weapon's quality. */
const QUALITY = /\(?\b1?d(4|6|8|10|12)\b\S*/i

function gearFrom(words: string): Gear {
  const quality = QUALITY.exec(words)?.[1]
  return freshGear(words.replace(QUALITY, '').trim() || 'weapon', quality ? Number(quality) : undefined)
}

export const fromHeartbreakerLine: FromLine = ({ attacks, shield, fighting, ac, ascending, className }) => {
  const [weapon, ...spares] = attacks?.split(', ').map(gearFrom) ?? []
  return {
    typed: { thrownShield: shield, rareFighting: fighting },
    remarks: ac || ascending || className ? ['This game has no AC or classes. Give Fighting, DEX and armour.'] : [],
    rest: () => ({ weapon, spares: spares.length > 0 ? spares : undefined }),
  }
}
