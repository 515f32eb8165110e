// The customary rolls when two sides meet.

/** On a d6 for each side. */
export const isSurprised = (face: number): boolean => face <= 2

export const surpriseOn = (face: number): string => (isSurprised(face) ? 'Surprised' : 'Not surprised')

/** On 2d6. */
const REACTIONS = [
  { upTo: 2, they: 'They attack' },
  { upTo: 5, they: 'Hostile' },
  { upTo: 8, they: 'Unsure' },
  { upTo: 11, they: 'Open to talk' },
] as const

export const reactionTo = (total: number): string => REACTIONS.find(({ upTo }) => total <= upTo)?.they ?? 'Friendly'
