import { holdsAnyOf } from '../log/version'

/** Fields that change the fight, or what its players may know. A release that passed over them would show another. */
const CHANGING_A_FIGHT = ['abilities', 'does', 'below', 'noTurns', 'inPlay', 'host', 'atZero', 'hidden', 'alias']

/** Whether an event holds something that only version 2 of the format can replay. */
export const needsVersion2 = (event: unknown): boolean => holdsAnyOf(CHANGING_A_FIGHT, event)
