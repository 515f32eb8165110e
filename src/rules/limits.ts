export const LIMITS = {
  combatants: 500,
  rooms: 1000,
  dice: 1000,
  sides: 1000,
  name: 200,
  note: 10_000,
  amount: 99_999,
  xp: 9_999_999,
  pastedText: 1_000_000,
  bestiaryFile: 10_000_000,
  backup: 200_000_000,
} as const
