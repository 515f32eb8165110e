import type { World } from '../engine/play'
import { fairRoller } from '../rules/dice'

const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0

/** Real dice, ids and time. `randomUUID` would need HTTPS. */
export const WORLD: World = {
  roll: fairRoller(randomWord),
  newId: () => [randomWord(), randomWord()].map((word) => word.toString(36).padStart(7, '0')).join(''),
  now: () => Date.now(),
}
